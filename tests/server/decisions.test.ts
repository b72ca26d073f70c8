import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { TOTAL } from "../../src/core/grading/manualMarks.ts";
import { gradesCsv } from "../../src/core/grading/reports/gradesCsv.ts";
import { labText, RIGHT, VOWEL, WRONG } from "../support/assignments.ts";
import { refusal, useClassroom } from "../support/classroom.ts";
import { markedLab, setReceivedAt } from "../support/markedLab.ts";

const classroom = useClassroom(["--workers", "1"]);
const lab = (text?: string, names?: string[]) => markedLab(classroom, text, names);
const due = (day: number) => `due: { at: 2020-03-${day} 12:00, zone: UTC }\nlate: { percentPerDay: 25 }\n`;
const OWN = "GET my/assignments/:assignment";
const FEEDBACK = "GET my/assignments/:assignment/feedback";

test("a mark whose scale has changed gives no total anywhere until it is answered for", async () => {
  const { students, handIn, mark, typed, row, replace, release, changes, results, instructor, id, at } =
    await lab(labText("", 20));
  const [ada, bo] = students;
  await handIn(ada, RIGHT);
  await mark(ada, await typed(ada, TOTAL, 19));
  await mark(bo, { edit: { total: 5 } });
  await release();
  await replace(labText("", 50));

  expect(await row(ada)).toMatchObject({ total: undefined, questions: [{ was: 20, scaled: 47.5 }] });
  expect((await changes()).filter((text) => text.includes("Total"))).toEqual([
    "Ada Lovelace, Total: 19 → to confirm",
    "Bo Chen, Total: 5 → to confirm",
  ]);
  expect((await ada.call(OWN, at)).mark).toEqual({ outOf: 50 });
  expect((await ada.call(FEEDBACK, at)).html).toContain("Total: not marked yet");
  const zip = await instructor.call("GET classes/:class/export", { class: id });
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  const grades = strFromU8(files["labs/1-vowels/grades.csv"]);
  expect(grades).toMatch(/Ada Lovelace,,50,,0,,50,"To confirm/);
  expect(grades.trim()).toBe(gradesCsv((await results()).results).trim());

  // Neither a comment nor the same number from an older page is an answer.
  await mark(ada, { edit: { comment: "Good", total: 19 } });
  await mark(ada, { manual: { points: {}, total: 19, comment: "Better" } });
  expect((await row(ada)).total).toBeUndefined();
  await mark(ada, await typed(ada, TOTAL, 47.5));
  expect((await ada.call(OWN, at)).mark).toEqual({ total: 47.5, outOf: 50 });
  expect(await changes()).toContain("Ada Lovelace, Total: 19 → 47.5");
});

test("a mark is for what was on the marker's screen", async () => {
  const { students, handIn, mark, typed, row } = await lab();
  const [ada, bo] = students;
  await handIn(ada, WRONG);
  const onScreen = await typed(ada, VOWEL, 1);
  await handIn(ada, RIGHT);
  await mark(ada, onScreen);
  expect(await row(ada)).toMatchObject({ total: undefined, questions: [{ box: VOWEL, hasOtherWork: true }] });

  await mark(bo, { edit: { total: 5 } });
  expect(await row(bo)).toMatchObject({ total: undefined, questions: [{ points: 5, outOf: 4 }] });
  await mark(bo, await typed(bo, TOTAL, 5));
  expect((await row(bo)).total).toBe(5);

  for (const [edit, message] of [
    [{ points: { [VOWEL]: 1 }, givenFor: { [VOWEL]: { outOf: 4, work: {} } } }, /must name the exercises/],
    [{ total: 1, givenFor: { [TOTAL]: { outOf: "4", work: {} } } }, /givenFor.*outOf/],
    [{ points: { [TOTAL]: 1 } }, /no exercise called \*/],
    [{ comment: "", commentWas: 7 }, /commentWas/],
  ])
    expect(await refusal(mark(bo, { edit }))).toMatch(message);
});

test("two people's comments are joined, even past the limit on what one may type", async () => {
  const { students, mark, row } = await lab();
  const [ada] = students;
  const [first, second] = ["a", "b"].map((letter) => letter.repeat(15_000));
  await Promise.all(
    [first, second, second].map((comment) => mark(ada, { edit: { comment, commentWas: "" } })),
  );
  const joined = (await row(ada)).manual.comment;
  expect(joined.split("\n").sort()).toEqual([first, second]);
  expect(await refusal(mark(ada, { edit: { comment: `${joined}!`, commentWas: joined } }))).toMatch(
    /^400 A comment can have 20000/,
  );
  await mark(ada, { edit: { comment: joined.slice(1), commentWas: joined } });
  expect((await row(ada)).manual.comment).toBe(joined.slice(1));
});

test("a comment for a student with no hand-in is theirs to read after the release, with no mark", async () => {
  const { students, mark, release, at } = await lab();
  const [ada, bo] = students;
  await mark(ada, { edit: { comment: "Come and see me." } });
  expect(await ada.call(OWN, at)).not.toHaveProperty("hasOnlyComment");
  await release();
  const told = await ada.call(OWN, at);
  expect([told.hasOnlyComment, told.mark]).toEqual([true, undefined]);
  expect((await ada.call(FEEDBACK, at)).html).toMatch(/Total: no mark.*Come and see me\./s);
  expect(await bo.call(OWN, at)).not.toHaveProperty("hasOnlyComment");
  expect(await refusal(bo.call(FEEDBACK, at))).toMatch(/^409/);
});

test("extensions add up, are never guessed, and can be removed one by one", async () => {
  const { students, handIn, extend, mark, row, results, instructor, id } = await lab(labText(due(10)), [
    "Ada Lovelace",
    "José Ruiz",
    "Jose Ruiz",
  ]);
  const [ada, jose] = students;
  await instructor.call(
    "PATCH classes/:class/students/:student",
    { class: id, student: jose.id },
    { lmsId: "77" },
  );
  await setReceivedAt(classroom, (await handIn(ada, RIGHT)).id, "2020-03-13T11:00:00.000Z");
  const entry = (student: string, day: number, from?: string) => ({
    student,
    at: `2020-03-${day}T12:00`,
    from,
  });
  const listed = async (key: string) => (await results()).results.extensions.filter((one) => one.key === key);

  const first = ["Lovelace, Ada", "Jose Ruiz", "Nobody"].map((name) => entry(name, 13, "a.csv"));
  expect((await extend({ add: first })).unplaced).toEqual([
    { student: "Jose Ruiz", fits: ["Jose Ruiz", "José Ruiz"] },
    { student: "Nobody", fits: [] },
  ]);
  await Promise.all([
    extend({ add: [entry("77", 14, "b.csv"), entry("Ada Lovelace", 12, "b.csv")] }),
    extend({ add: [entry("ada lovelace", 11)] }),
  ]);
  expect(await listed(jose.id)).toEqual([{ ...entry("José Ruiz", 14, "b.csv"), key: jose.id }]);
  expect(await listed(students[2].id)).toEqual([]);
  expect(await listed(ada.id)).toHaveLength(3);
  expect((await row(ada)).total).toBe(4);

  await extend({ remove: (await listed(ada.id)).filter(({ from }) => from === "a.csv") });
  expect(await row(ada)).toMatchObject({ total: 3, extendedTo: "2020-03-12T12:00" });
  await mark(ada, { extendedTo: "2020-03-11 12:00" });
  expect((await row(ada)).total).toBe(2);
  expect(await refusal(extend({ add: [{ student: "77", at: "soon" }] }))).toMatch(/^400 add.0.at/);
});

test("an extension that the deadline has overtaken is kept, and is not mentioned to the student", async () => {
  const { students, handIn, mark, replace, release, row, results, changes, at } = await lab(labText(due(10)));
  const [ada] = students;
  await setReceivedAt(classroom, (await handIn(ada, RIGHT)).id, "2020-03-13T11:00:00.000Z");
  await mark(ada, { extendedTo: "2020-03-12 12:00" });
  await release();
  for (const text of [labText(due(15)), labText()]) {
    await row(ada);
    await replace(text);
    expect(await row(ada)).not.toHaveProperty("extendedTo");
    expect(JSON.stringify([await ada.call(OWN, at), await ada.call(FEEDBACK, at)])).not.toMatch(/exten[ds]/i);
    expect((await results()).results.extensions).toHaveLength(1);
  }
  await replace(labText(due(10)));
  expect(await changes()).toContain("Ada Lovelace, Total: 4 → 3");
});
