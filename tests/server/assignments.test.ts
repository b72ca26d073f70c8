import { expect, test } from "vitest";
import { fillGradebook } from "../../src/core/grading/gradebook/fill.ts";
import { readGradebook } from "../../src/core/grading/gradebook/read.ts";
import { withRoster } from "../../src/core/grading/gradebook/roster.ts";
import { classPicture } from "../../src/core/grading/reports/classPicture.ts";
import { gradesCsv } from "../../src/core/grading/reports/gradesCsv.ts";
import { gradingLists } from "../../src/core/grading/reports/lists.ts";
import { readResults, writeResults } from "../../src/core/grading/resultsFile.ts";
import { ENDLESS, labText, RIGHT, VOWEL, WRONG } from "../support/assignments.ts";
import { refusal, useClassroom } from "../support/classroom.ts";
import { markedLab, setReceivedAt } from "../support/markedLab.ts";

const classroom = useClassroom(["--workers", "1"]);
const PAST = "due: { at: 2020-11-01 01:30, zone: America/New_York }\nlate: { percentPerDay: 25 }\n";

const lab = (text?: string, names?: string[]) => markedLab(classroom, text, names);
const receivedAt = (id: string, at: string) => setReceivedAt(classroom, id, at);

test("a hand-in gets the server's time and is graded, and every student has a row", async () => {
  const { students, handIn, row, results, instructor, id, at } = await lab(undefined, [
    "Ada",
    "Bo",
    "Cy",
    "Di",
  ]);
  const [ada, bo, cy, di] = students;
  const before = new Date().toISOString();
  const receipt = await handIn(ada, RIGHT);
  expect(receipt).toMatchObject({ exercises: [VOWEL], lateness: "", counts: true });
  expect([before, receipt.receivedAt, new Date().toISOString()].sort()[1]).toBe(receipt.receivedAt);
  await handIn(bo, ENDLESS);
  const odd = `${RIGHT}// \0 \ud800 é`;
  const kept = await handIn(cy, odd);

  expect(await row(ada)).toMatchObject({ total: 4, arrival: { instant: receipt.receivedAt }, remarks: [] });
  expect(await row(bo)).toMatchObject({
    total: 0,
    remarks: [`${VOWEL}: It reached the limit on work, and had to be stopped.`],
  });
  expect(await row(di)).toMatchObject({ arrival: { kind: "none" }, work: {}, lateness: { kind: "none" } });
  const back = await cy.call("GET my/assignments/:assignment/hand-ins/:handIn", { ...at, handIn: kept.id });
  expect(back).toMatchObject({ graded: true, work: { [VOWEL]: { source: odd } } });
  expect(
    await refusal(ada.call("GET my/assignments/:assignment/hand-ins/:handIn", { ...at, handIn: kept.id })),
  ).toMatch(/^404/);
  const all = (await results()).results;
  expect(gradingLists(all, []).filter(([heading]) => /^(Faults|Missing)/.test(heading))).toEqual([
    [expect.stringMatching(/^Faults/), []],
    [expect.stringMatching(/^Missing/), ["Di"]],
  ]);
  expect(gradesCsv(all)).toContain("Di,,,,,,4,Nothing was handed in.,");
  expect(classPicture(all).mean).toBe(2.67);
  expect(readResults(writeResults(all), "results.json")).toEqual(all);
  expect((await instructor.call("GET classes/:class", { class: id })).assignments).toMatchObject([
    { title: "Vowels", handedIn: 3 },
  ]);
});

test("retries make one hand-in, and other work under the same key is not lost", async () => {
  const { students, handIn, at } = await lab();
  const [ada, bo] = students;
  const receipts = await Promise.all(Array.from({ length: 8 }, () => handIn(ada, WRONG, "key")));
  expect(new Set(receipts.map(({ id, receivedAt }) => id + receivedAt)).size).toBe(1);
  const others = [await handIn(ada, RIGHT, "key"), await handIn(bo, WRONG, "key")];
  expect(others.map(({ id }) => id)).not.toContain(receipts[0].id);
  expect((await ada.call("GET my/assignments/:assignment", at)).receipts).toHaveLength(2);
});

test("lateness is exact in the hour that comes twice, and an extension is one student's", async () => {
  const { students, handIn, row, mark, at } = await lab(labText(PAST));
  const [ada, bo] = students;
  // Both clocks showed 01:45. The deadline is the second 01:30.
  await receivedAt((await handIn(ada, RIGHT)).id, "2020-11-01T05:45:00.000Z");
  await receivedAt((await handIn(bo, RIGHT)).id, "2020-11-01T06:45:00.000Z");
  expect(await row(ada)).toMatchObject({
    total: 4,
    arrival: { at: "2020-11-01T01:45:00" },
    lateness: { text: "On time" },
  });
  expect(await row(bo)).toMatchObject({
    total: 3,
    arrival: { at: "2020-11-01T01:45:00" },
    lateness: { text: "1 day late" },
  });

  await mark(bo, { extendedTo: "2020-11-03 23:59" });
  expect((await row(bo)).total).toBe(4);
  expect(await bo.call("GET my/assignments/:assignment", at)).toMatchObject({
    dueAt: "2020-11-04T04:59:00.000Z",
    receipts: [{ lateness: "On time, with an extension" }],
  });
  expect(JSON.stringify(await ada.call("GET my/assignments", {}))).not.toMatch(/2020-11-0[34]|extend/);
  expect(await refusal(mark(bo, { extendedTo: "2020-10-01" }))).toMatch(
    /^400 .*after the lab's own deadline/,
  );
  expect(await refusal(mark(bo, { extendedTo: "2021-03-14 02:30" }))).toMatch(/clocks go forward/);
  expect(await refusal(mark(bo, { extendedTo: "soon" }))).toMatch(/not a date/);
  await mark(bo, { extendedTo: null });
  expect((await row(bo)).total).toBe(3);
});

test("the staff choose the hand-in that counts, and hear when marked work has changed", async () => {
  const { students, handIn, row, mark } = await lab();
  const [ada, bo] = students;
  const first = await handIn(ada, RIGHT);
  await receivedAt(first.id, "2020-01-01T00:00:00.000Z");
  await mark(ada, { manual: { points: { [VOWEL]: 3 }, comment: "Tidy it." } });
  await handIn(ada, WRONG);
  expect(await row(ada)).toMatchObject({ total: undefined, questions: [{ hasOtherWork: true }] });
  await mark(ada, { manual: { points: {}, comment: "" } });
  expect((await row(ada)).total).toBe(0);
  await mark(ada, { handIn: first.id });
  expect(await row(ada)).toMatchObject({ total: 4, remarks: [expect.stringContaining("not the latest")] });
  await mark(ada, { handIn: null });
  expect((await row(ada)).total).toBe(0);

  expect(await refusal(mark(bo, { handIn: first.id }))).toMatch(/^400 That is not one of this student's/);
  expect(await refusal(mark(bo, { manual: { points: { other: 1 }, comment: "" } }))).toMatch(
    /no exercise called other/,
  );
  expect(await refusal(mark(bo, { manual: { points: {}, total: -1, comment: "" } }))).toMatch(/from 0 to/);
  expect(await refusal(mark(bo, { extendedTo: "2030-01-01" }))).toMatch(/no deadline/);
});

test("a regrade lists what it changed, and keeps manual marks and times", async () => {
  const own = (returns: number) => `title: Twice
exercises: [{ id: own/twice, points: 2 }]
own:
  - { id: own/twice, title: Twice, task: Double it., function: twice, cases: [{ args: [1], returns: 2 }, { args: [5], returns: ${returns}, private: true }] }`;
  const { students, handIn, row, mark, replace, results, instructor, at } = await lab(own(11));
  const [ada, bo] = students;
  const work = { "own/twice": "function twice(n: number): number { return 2 * n; }" };
  const { receivedAt } = await handIn(ada, work);
  await handIn(bo, work);
  await mark(bo, { manual: { points: {}, total: 1.5, comment: "Seen." } });
  expect((await row(ada)).total).toBe(1);
  expect((await results()).changes).toBeUndefined();

  await replace(own(10));
  expect(await row(ada)).toMatchObject({ total: 2, arrival: { instant: receivedAt } });
  expect(await row(bo)).toMatchObject({ total: 1.5, manual: { comment: "Seen." }, remarks: [] });
  await mark(ada, { manual: { points: {}, total: 0, comment: "" } });
  await mark(ada, { manual: { points: {}, comment: "Later, and not the regrade's doing." } });
  expect((await results()).changes?.map(({ text }) => text)).toEqual([
    "Ada Lovelace, Twice: 1 → 2",
    "Ada Lovelace, Total: 1 → 2",
    "Bo Chen, Twice: 1 → 2",
  ]);
  await instructor.call("POST assignments/:assignment/regrade", at);
  await row(ada);
  expect((await results()).changes).toEqual([]);
  expect(await refusal(replace(labText()))).toMatch(/^400 new.yaml: Its id is vowels.*"id: twice"/);
});

test("a gradebook is matched by the roster's ids, and by name where an id is in no row", async () => {
  const { students, handIn, allGraded, results, instructor, id } = await lab();
  for (const [index, student] of students.entries()) {
    await instructor.call(
      "PATCH classes/:class/students/:student",
      { class: id, student: student.id },
      { lmsId: ["71", "other"][index] },
    );
    await handIn(student, RIGHT);
  }
  await allGraded();
  const csv = 'Student,ID,Vowels (5)\nPoints Possible,,4\n"King, Augusta",71,\n"Chen, Bo",72,\n';
  const book = readGradebook(new TextEncoder().encode(csv), "grades.csv");
  const all = (await results()).results;
  expect(withRoster(all, book)).toMatchObject(all);
  expect(fillGradebook(book, all)).toMatchObject({
    filled: 2,
    unmatched: [],
    toConfirm: [{ name: "Bo Chen" }],
  });
});

test("what could not be graded is refused, with the reason", async () => {
  const { instructor, id, students, handIn, at } = await lab();
  const assign = (text: string) =>
    refusal(instructor.call("POST classes/:class/assignments", { class: id }, { fileName: "x.yaml", text }));
  const own = (more: string) =>
    `title: Own\nexercises: [{ id: own/a, points: 1 }]\nown:\n  - { id: own/a, title: A, task: T, function: a, cases: [{ args: [], returns: 1 }], ${more} }`;
  expect(await assign(labText())).toMatch(/^409 This class already has a lab whose id is vowels/);
  expect(await assign(labText().replace("vowel,", "vowl,"))).toMatch(
    /^400 x.yaml:3.*Did you mean wheel\/is-vowel/,
  );
  expect(await assign(own("withheld: 2"))).toMatch(/^400 x.yaml: This is the students' copy/);
  expect(await assign(own('solution: "function a() { return 2; }"'))).toMatch(
    /^400 x.yaml: own\/a: The solution fails/,
  );
  expect(await refusal(handIn(students[0], { other: RIGHT }))).toMatch(/^400 There is no work for this lab/);

  await handIn(students[0], `${ENDLESS}// deleted while it is graded`);
  await instructor.call("DELETE assignments/:assignment", at);
  expect(await students[0].call("GET my/assignments", {})).toEqual([]);
  expect(
    await classroom.db
      .selectFrom("hand_ins")
      .select("id")
      .where("assignment_id", "=", at.assignment)
      .execute(),
  ).toEqual([]);
  expect(classroom.server.printed.stderr).toBe("");
});
