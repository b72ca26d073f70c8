import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { createApi } from "../../src/server/api.ts";
import { studentRoutes } from "../../src/server/assignments/studentRoutes.ts";
import { openStore } from "../../src/server/db/open.ts";
import { openQueue } from "../../src/server/grading/start.ts";
import { assigned, RIGHT, VOWEL, workOf } from "../support/assignments.ts";
import { POSTGRES, useClassroom } from "../support/classroom.ts";

const classroom = useClassroom(["--workers", "0"]);
const [FILL, EMPTY] = POSTGRES
  ? [
      `create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
       create trigger no_room before insert on hand_ins execute function no_room()`,
      "drop trigger no_room on hand_ins",
    ]
  : ["pragma max_page_count = 1", "pragma max_page_count = 1000000"];

test("on a full disk, a student is told that their hand-in is not stored, and it goes in once there is room", async () => {
  const { at, students, instructor } = await assigned(classroom);
  // SQLite's limit belongs to a connection, so the API runs here.
  const store = await openStore(classroom.data, "visit");
  const queue = await openQueue(store);
  onTestFinished(() => queue.close().then(store.close));
  const api = createApi({ db: store.db, store, queue, catalogue: await loadPacks() }, studentRoutes);
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const handIn = () =>
    api.request(`/api/my/assignments/${at.assignment}/hand-ins`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Cookie: [...students[0].cookies][0].join("=") },
      body: JSON.stringify({ key: "one", work: workOf({ [VOWEL]: `${RIGHT}// ${"long ".repeat(5000)}` }) }),
    });
  const handedIn = async () => (await instructor.call("GET assignments/:assignment/progress", at)).handedIn;

  await sql.raw(FILL).execute(store.db);
  const refused = await handIn();
  expect([refused.status, (await refused.json()).error]).toEqual([
    507,
    expect.stringContaining("disk is full, so it could not store this"),
  ]);
  expect(logged.mock.calls).toEqual([[expect.stringContaining(`${store.location}: The disk is full`)]]);
  expect(await handedIn()).toBe(0);

  await sql.raw(EMPTY).execute(store.db);
  expect((await handIn()).status).toBe(200);
  expect(await handedIn()).toBe(1);
});
