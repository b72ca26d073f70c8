import { expect, test } from "vitest";
import { emptyRow } from "../../../src/core/grading/attempts.ts";
import { emptyResults } from "../../../src/core/grading/grade.ts";
import { ANY_EXERCISE, readLab } from "../../../src/core/labs/labFile.ts";
import { newFromLms } from "../../../src/web/classroom/staff/marks/extensions.ts";
import { releaseQuestion } from "../../../src/web/classroom/staff/marks/releaseQuestion.ts";
import { labText } from "../../support/assignments.ts";

const lab = readLab(labText("due: { at: 2030-03-10 12:00, zone: UTC }"), "lab.yaml", ANY_EXERCISE);
const day = (number: number) => `2030-03-${number}T12:00`;

test("a gradebook's extensions are taken in once, and never bring one forward", () => {
  const students = ["Ada", "Bo", "Cy"].map((name, index) => emptyRow({ key: name, name, lmsId: `${index}` }));
  const extensions = [
    { student: "Ada", key: "Ada", at: day(15), from: "Moodle" },
    { student: "Bo", key: "Bo", at: day(15) },
  ];
  const results = { ...emptyResults(lab), students, extensions };
  const offered = [12, 12, 10, 12].map((at, id) => ({ student: `${id}`, at: day(at), from: "Moodle" }));
  const added = newFromLms(results, [...extensions, ...offered]);
  expect(added).toEqual([{ ...offered[1], key: "Bo" }, offered[3]]);
  expect(newFromLms({ ...results, extensions: [...extensions, added[0]] }, offered)).toEqual([offered[3]]);
});

test("the release names those whose marks are in question, and counts them past ten", () => {
  const manual = { points: {}, total: 9, comment: "" };
  const students = Array.from({ length: 13 }, (_, n) => ({
    ...emptyRow({ key: `${n}`, name: `S${n}` }),
    manual,
  }));
  expect(releaseQuestion({ ...emptyResults(lab), students }, false)).toMatch(
    /S0, S1, .* S9 and 3 others will see no total/,
  );
});
