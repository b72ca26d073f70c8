import { expect, test } from "vitest";
import { STUCK_AFTER } from "../../src/core/protocol/shapes.ts";
import { assigned, labText, RIGHT, VOWEL, vowel, WRONG } from "../support/assignments.ts";
import { refusal, useClassroom } from "../support/classroom.ts";

const classroom = useClassroom(["--workers", "1"]);
const LOWER_CASE_ONLY = vowel('return "aeiou".includes(letter);');
const LONG_AGO = new Date(Date.now() - STUCK_AFTER.minutes * 60_000).toISOString();
const OWN = "own/square";
/** A lab whose one test is the square of `n`. */
const squaring = (n: number) => `id: squares
title: Squares
exercises:
  - { id: ${OWN}, points: 4 }
own:
  - id: ${OWN}
    title: Square
    task: Write \`square\`.
    function: square
    starter: "function square(n: number) {}"
    solution: "function square(n: number) { return n * n; }"
    cases:
      - { args: [${n}], returns: ${n * n} }
`;

async function lab(names: string[], text = labText("id: läb"), exercise = VOWEL) {
  const made = await assigned(classroom, text, names);
  const live = () => made.assistant.call("GET assignments/:assignment/live", made.at);
  const cell = async ({ id }) => (await live()).students.find((one) => one.id === id)?.cells[exercise];
  async function check(student, source: string) {
    await student.call("POST my/assignments/:assignment/attempts", made.at, { exercise, source });
    return checked(student);
  }
  async function checked(student) {
    const waiting = classroom.db
      .selectFrom("attempts")
      .select("exercise")
      .whereRef("checked_count", "<", "count");
    await expect.poll(() => waiting.execute()).toEqual([]);
    return cell(student);
  }
  return { ...made, live, cell, check, checked };
}

test("a student is stuck after several Checks or many minutes with no rise in score", async () => {
  const { students, check, cell } = await lab(["Ada"]);
  const [ada] = students;
  const wait = () =>
    classroom.db
      .updateTable("attempts")
      .set({ best_at: LONG_AGO })
      .where("account_id", "=", ada.id)
      .execute();
  expect(await cell(ada)).toBeUndefined();
  for (let tries = 0; tries < STUCK_AFTER.checks; tries++)
    expect(await check(ada, WRONG)).toMatchObject({ state: "trying", tries });
  expect(await check(ada, WRONG)).toMatchObject({
    state: "stuck",
    mistake: expect.stringContaining('isAVowel("a")'),
  });
  expect(await check(ada, LOWER_CASE_ONLY)).toMatchObject({ state: "trying", tries: 0 });
  await wait();
  expect((await cell(ada))?.state).toBe("stuck");
  expect(await check(ada, RIGHT)).toEqual({ state: "passed", tries: 0, activeAt: expect.any(String) });
  await wait();
  expect((await cell(ada))?.state).toBe("passed");
  expect(await check(ada, WRONG)).toMatchObject({ state: "trying", tries: 0 });
});

test("the commonest mistake comes first, and leaves out those who have mended it", async () => {
  const { students, check, live, handIn, at } = await lab(["Di", "Cy", "Bo", "Ada"]);
  const [di, cy, bo, ada] = students;
  await check(ada, "function isAVowel( {\0");
  await check(bo, LOWER_CASE_ONLY);
  await check(cy, LOWER_CASE_ONLY.replaceAll("letter", "c"));
  await check(di, LOWER_CASE_ONLY);
  await check(di, RIGHT);
  const { receivedAt } = await handIn(di, RIGHT);
  const { mistakes, students: rows } = await live();
  expect(mistakes.map((one) => one.students.sort())).toEqual([[bo.id, cy.id].sort(), [ada.id]]);
  expect(mistakes[0]).toMatchObject({ exercise: VOWEL, text: expect.stringMatching(/capital|case/i) });
  expect(rows.map(({ name, handedInAt }) => handedInAt ?? name)).toEqual(["Ada", "Bo", "Cy", receivedAt]);
  const stray = ada.call("POST my/assignments/:assignment/attempts", at, {
    exercise: "wheel/spin",
    source: "",
  });
  expect(await refusal(stray)).toMatch(/^400 This lab has no exercise called wheel\/spin/);
});

test("a student who has typed and never pressed Check shows, with their newest code", async () => {
  const { students, check, cell, assistant, at } = await lab(["Ada"]);
  const [ada] = students;
  const drafts = async () =>
    (await assistant.call("GET assignments/:assignment/students/:student", { ...at, student: ada.id }))
      .drafts;
  const value = { source: "// typing", at: Date.now(), writer: "w" };
  const changes = [{ key: `draft:lab-l%C3%A4b:${VOWEL}`, value, revision: 0 }];
  await ada.call("POST my/work", {}, { account: ada.id, since: 0, changes });
  expect(await cell(ada)).toMatchObject({ state: "trying", tries: 0 });
  expect(await drafts()).toMatchObject({ [VOWEL]: { source: "// typing" } });
  await classroom.db
    .updateTable("records")
    .set({ stored_at: LONG_AGO })
    .where("account_id", "=", ada.id)
    .execute();
  expect(await cell(ada)).toEqual({ state: "stuck", tries: 0, activeAt: LONG_AGO });
  await check(ada, WRONG);
  expect(await drafts()).toMatchObject({
    [VOWEL]: { source: WRONG, mistake: expect.stringContaining("isAVowel") },
  });
});

test("a hand-in stands in for a Check, and whoever stops there is not stuck", async () => {
  const { students, check, cell, handIn, allGraded, instructor, at } = await lab(["Ada", "Bo"]);
  const [ada, bo] = students;
  for (let tries = 0; tries <= STUCK_AFTER.checks; tries++) await check(ada, WRONG);
  await handIn(ada, RIGHT);
  await handIn(bo, WRONG);
  await allGraded();
  expect((await cell(ada)).state).toBe("passed");
  await classroom.db
    .updateTable("attempts")
    .set({ best_at: LONG_AGO })
    .where("account_id", "=", bo.id)
    .execute();
  expect(await cell(bo)).toMatchObject({ state: "trying", mistake: expect.stringContaining("isAVowel") });
  expect((await check(bo, WRONG)).state).toBe("stuck");

  await check(bo, RIGHT);
  await instructor.call("POST assignments/:assignment/regrade", at);
  await allGraded();
  await expect.poll(async () => (await cell(bo)).state).toBe("passed");
});

test("the grid follows a hand-in that is set aside, put back or moved", async () => {
  const { students, live, handIn, allGraded, instructor, at } = await lab(["Ada", "Bo"]);
  const [ada, bo] = students;
  const first = await handIn(ada, WRONG);
  await allGraded();
  const second = await handIn(ada, RIGHT);
  await allGraded();
  async function after(change) {
    const whose = { ...at, student: ada.id };
    await instructor.call("PATCH assignments/:assignment/students/:student/hand-ins", whose, change);
    return (await live()).students.flatMap(({ cells, handedInAt }) => [cells[VOWEL]?.state, handedInAt]);
  }
  const nothing = [undefined, undefined];
  expect(await after({ isSetAside: true })).toEqual([...nothing, ...nothing]);
  await instructor.call("POST assignments/:assignment/regrade", at);
  await allGraded();
  expect((await live()).students[0].cells).toEqual({});
  expect((await instructor.call("GET assignments/:assignment/progress", at)).handedIn).toBe(0);
  expect(await after({ isSetAside: false })).toEqual(["passed", second.receivedAt, ...nothing]);
  const moved = await after({ handIns: [second.id], to: bo.id });
  expect(moved).toEqual(["trying", first.receivedAt, "passed", second.receivedAt]);
});

test("the grid leaves out a hand-in's private tests", async () => {
  const text = `${squaring(2)}      - { args: [3], returns: 9, private: true }\n`;
  const { students, cell, handIn, allGraded } = await lab(["Ada"], text, OWN);
  await handIn(students[0], { [OWN]: "function square(n: number) { return n + n; }" });
  await allGraded();
  expect((await cell(students[0])).state).toBe("passed");
});

test("when the tests change, everyone's code is checked again, and it is nobody's try", async () => {
  const { students, check, checked, live, instructor, at } = await lab(["Ada", "Bo"], squaring(2), OWN);
  const [ada, bo] = students;
  const change = (text: string) =>
    instructor.call("PATCH assignments/:assignment", at, { file: { fileName: "lab.yaml", text } });
  const doubles = "function square(n: number) {\n  return n + n;\n}\n";
  expect((await check(ada, doubles)).state).toBe("passed");
  await check(bo, doubles.replace("n + n", "9"));
  await change(squaring(3));
  expect(await checked(ada)).toMatchObject({
    state: "trying",
    tries: 0,
    mistake: expect.stringContaining("3"),
  });
  expect((await checked(bo)).state).toBe("passed");
  expect((await live()).mistakes).toMatchObject([{ students: [ada.id] }]);

  const before = await check(ada, doubles);
  await instructor.call("POST assignments/:assignment/regrade", at);
  expect(await checked(ada)).toEqual(before);

  // With no grader, the grid shows no verdict rather than an old one.
  await classroom.restart("SIGTERM", ["--workers", "0"]);
  const cells = async () =>
    (await live()).students.map(({ cells }) => cells[OWN].isWaiting ?? cells[OWN].state);
  await change(squaring(3).replace("title: Squares", "title: Renamed"));
  expect(await cells()).toEqual(["trying", "passed"]);
  await change(squaring(2));
  expect(await cells()).toEqual([true, true]);
  await classroom.restart();
  await expect.poll(cells).toEqual(["passed", "trying"]);
});
