import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSnapshots } from "../../src/server/assignments/regradeSnapshots.ts";
import { labText, RIGHT, VOWEL, WRONG } from "../support/assignments.ts";
import { useClassroom } from "../support/classroom.ts";
import { markedLab } from "../support/markedLab.ts";

const classroom = useClassroom(["--workers", "1"]);

test("a mark or a hand-in between two overlapping regrades is listed from where it stood", async () => {
  const lab = await markedLab(classroom, labText("", 4), ["Ada", "Bo", "Cy"]);
  const [ada, bo, cy] = lab.students;
  const slow = await lab.handIn(ada, RIGHT);
  await lab.handIn(bo, WRONG);
  await lab.allGraded();
  await lab.replace(labText("", 6));
  await lab.mark(bo, await lab.typed(bo, VOWEL, 5));
  await lab.handIn(cy, RIGHT);
  await lab.allGraded();

  // Ada's hand-in is still in the first regrade when the second comes.
  const hers = classroom.db.updateTable("hand_ins").where("id", "=", slow.id);
  await hers.set({ graded_round: 1 }).execute();
  await lab.replace(labText("", 10));
  await hers.set({ graded_round: 3 }).execute();
  expect((await lab.changes()).filter((text) => text.includes("Total"))).toEqual([
    "Ada, Total: 4 → 10",
    expect.stringMatching(/^Bo, Total: 5 → \D/),
    "Cy, Total: 6 → 10",
  ]);
});

test("version 1 of the list of snapshots opens", () => {
  const snapshots = parseSnapshots(readFileSync("tests/samples/regrade-snapshots-v1.json", "utf8"), null);
  expect(snapshots.map(({ results }) => results.students.map(({ student }) => student.name).sort())).toEqual([
    ["Ada", "Bo", "Cy"],
    ["Bo", "Cy"],
  ]);
});
