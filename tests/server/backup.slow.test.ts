import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { EMPTY_LEDGER, receive, unsentIn } from "../../src/core/work/ledger.ts";
import { openStore } from "../../src/server/db/open.ts";
import { allGraded, busyClass } from "../support/busyClass.ts";
import {
  clientOf,
  freshData,
  PASSWORD,
  POSTGRES,
  spawnClassroom,
  startServer,
  useClassroom,
} from "../support/classroom.ts";
import { everyRow } from "../support/classroomRows.ts";
import { VOWEL } from "../support/vowelLab.ts";

// With no graders, the backup holds hand-ins that still wait.
const classroom = useClassroom(["--workers", "0"]);
const SAMPLE = "tests/samples/classroom-v1.db";
const run = (data, ...args) => spawnClassroom(data, args).ended;
const beside = (name) => join(dirname(classroom.data.folder), name);

async function emptyData() {
  const data = await freshData();
  onTestFinished(data.remove);
  return data;
}

async function serve(data) {
  const server = await startServer(data);
  onTestFinished(() => server.stop().then(() => {}));
  return () => clientOf(() => server.url);
}

test("a backup made while people hand in is restored whole, and what waited is graded", async () => {
  const { instructor, ids, work, id } = await busyClass(classroom, "backed up \0");
  await instructor.call("POST classes/:class/roster", ids, {
    students: Array.from({ length: 120 }, (_, n) => ({ name: `Listed ${n}` })),
  });
  const before = await everyRow(classroom.db);

  const file = beside("monday.db");
  let isDone = false;
  const backingUp = run(classroom.data, "backup", file).finally(() => {
    isDone = true;
  });
  for (let n = 0; !isDone && n < 100; n++) {
    const late = await classroom.person(id, `Late ${n}`);
    await late.call("POST my/assignments/:assignment/hand-ins", ids, { key: "first-try", work });
  }
  expect(await backingUp).toMatchObject({ status: 0, stderr: "" });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(readdirSync(dirname(file)).filter((name) => name !== "data")).toEqual(["monday.db"]);

  const data = await emptyData();
  expect(await run(data, "restore", file)).toMatchObject({ status: 0, stderr: "" });
  const store = await openStore(data, "visit");
  const { sessions, kysely_migration: _, ...restored } = await everyRow(store.db).finally(store.close);
  expect(sessions).toEqual([]);
  before.accounts = before.accounts.map((row) =>
    row.replace(/"work_revision":\d+/, '"work_revision":10000000'),
  );
  for (const [table, rows] of Object.entries(restored))
    expect(rows, table).toEqual(expect.arrayContaining(before[table]));

  const again = (await serve(data))();
  await again.call("POST sign-in", {}, { name: instructor.name, password: PASSWORD });
  await expect.poll(() => allGraded(again, ids.assignment)).toBe(true);
  const { results } = await again.call("GET assignments/:assignment/results", ids);
  expect(results.students.find(({ student }) => student.key === ids.student).work[VOWEL].report.score).toBe(
    1,
  );
});

test("work saved after a backup comes back from its browser, even when another computer is first", async () => {
  const { id: classId, code } = await classroom.makeClass([]);
  const student = classroom.stranger();
  const login = { code, name: "Ada", password: PASSWORD };
  const { id: account } = await student.call("POST join", {}, login);
  const computer = () => ({ records: {}, ledger: EMPTY_LEDGER });
  async function save(client, at, name?, source?) {
    if (name) at.records[`draft:lesson:${name}`] = { source, at: Date.now(), writer: source };
    const request = { account, since: at.ledger.since, changes: unsentIn(at.records, at.ledger) };
    const reply = await client.call("POST my/work", {}, request);
    const { writes, ledger } = receive(at.records, at.ledger, request, reply);
    Object.assign(at.records, writes);
    at.ledger = ledger;
  }
  const [home, school] = [computer(), computer()];
  await save(student, home, "a", "before the backup");
  const file = beside(`${classId}.db`);
  await run(classroom.data, "backup", file);
  await save(student, home, "a", "only at home");

  const data = await emptyData();
  await run(data, "restore", file);
  const again = (await serve(data))();
  await again.call("POST sign-in", {}, login);
  for (const source of ["one", "two", "three"]) await save(again, school, "a", `school ${source}`);
  for (const at of [home, home, school]) await save(again, at);
  expect(school.records).toEqual(home.records);
  expect(JSON.stringify(school.records)).toMatch("only at home");
  expect(JSON.stringify(school.records)).toMatch("school three");
});

test.runIf(process.platform === "linux")(
  "neither command renames or deletes a file that it holds open",
  async () => {
    await classroom.makeClass([]);
    const [data, file] = [await emptyData(), beside("windows.db")];
    const scratch = dirname(data.folder);
    const env = { NODE_OPTIONS: "--require ./tests/support/windowsFiles.cjs", TMPDIR: scratch };
    const done = (call) => ({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining(`${call} was allowed`),
    });
    expect(await spawnClassroom(classroom.data, ["backup", file], env).ended).toMatchObject(
      done("renameSync"),
    );
    expect(await spawnClassroom(data, ["restore", file], env).ended).toMatchObject(done("rmSync"));
    expect(readdirSync(scratch).filter((name) => name !== "data")).toEqual([]);
  },
);

test("neither command writes over anything, or takes a file that is no backup", async () => {
  await classroom.makeClass([]);
  const notes = beside("notes.txt");
  writeFileSync(notes, "My notes. ".repeat(200));
  const data = await emptyData();
  const cases = [
    [classroom.data, "backup", notes, "It is already there"],
    [{ folder: beside("absent") }, "backup", beside("new.db"), "There is no classroom here"],
    [
      classroom.data,
      "restore",
      SAMPLE,
      POSTGRES ? "It already holds a classroom" : "already using this folder",
    ],
    [data, "restore", notes, `${notes}: This is not a classroom's database.`],
  ];
  for (const [where, command, file, message] of cases)
    expect(await run(where, command, file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  expect(readFileSync(notes, "utf8")).toBe("My notes. ".repeat(200));
  expect(existsSync(beside("absent"))).toBe(false);
});

test("a version 1 database still opens, with its passwords, marks and work", async () => {
  const data = await emptyData();
  if (POSTGRES) await run(data, "restore", SAMPLE);
  else {
    mkdirSync(data.folder);
    copyFileSync(SAMPLE, join(data.folder, "classroom.db"));
  }
  expect((await run(data, "restore", SAMPLE)).stderr).toMatch("It already holds a classroom");
  const visitor = await serve(data);
  const [instructor, ada] = [visitor(), visitor()];
  const { classes } = await instructor.call("POST sign-in", {}, { name: "Instructor 1", password: PASSWORD });
  const { code, assignments } = await instructor.call("GET classes/:class", { class: classes[0].id });
  const { id } = await ada.call("POST sign-in", {}, { code, name: "Ada Lovelace", password: PASSWORD });
  const ids = { assignment: assignments[0].id };
  expect(await ada.call("GET my/assignments/:assignment", ids)).toMatchObject({
    extendedTo: "2099-01-01T12:00",
    mark: { total: 4, outOf: 10 },
    receipts: [{ graded: true }],
  });
  const live = await instructor.call("GET assignments/:assignment/live", ids);
  expect(live.students.find((student) => student.id === id).cells[VOWEL].state).toBe("passed");
  const { records } = await ada.call("POST my/work", {}, { account: id, since: 0, changes: [] });
  expect(records).toMatchObject([
    { key: `draft:lesson:${VOWEL}`, value: { source: expect.stringContaining("// Version 1") } },
  ]);
});
