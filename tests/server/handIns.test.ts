import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { TOTAL } from "../../src/core/grading/manualMarks.ts";
import { labText, RIGHT, VOWEL, WRONG } from "../support/assignments.ts";
import { refusal, useClassroom } from "../support/classroom.ts";
import { markedLab, setReceivedAt } from "../support/markedLab.ts";

const classroom = useClassroom(["--workers", "1"]);
const lab = (text?: string, names?: string[]) => markedLab(classroom, text, names);
const PAST = "due: { at: 2020-03-10 12:00, zone: UTC }\nlate: { percentPerDay: 25 }\n";
const IN_TIME = "2020-03-09T12:00:00.000Z";
const OWN = "GET my/assignments/:assignment";

const TWICE = { "own/twice": "function twice(n: number): number {\n  return 2 * n;\n}\n" };
const withTwice = (more = "") =>
  labText(`  - { id: own/twice, points: 2 }
own:
  - { id: own/twice, title: Twice, task: Double it., function: twice, cases: [{ args: [1], returns: 2 }] }
${more}`);

test("the same work again gets a receipt, and is neither late nor in question", async () => {
  const { students, handIn, mark, typed, row, handInsOf } = await lab(labText(PAST));
  const [ada] = students;
  await setReceivedAt(classroom, (await handIn(ada, RIGHT)).id, IN_TIME);
  await mark(ada, await typed(ada, VOWEL, 3));
  expect((await handIn(ada, WRONG)).lateness).toMatch(/days late/);
  expect((await row(ada)).lack).toBe("to confirm");
  expect(await handIn(ada, RIGHT)).toMatchObject({
    counts: true,
    lateness: "On time",
    firstReceivedAt: IN_TIME,
  });
  expect(await row(ada)).toMatchObject({ total: 3, arrival: { instant: IN_TIME }, remarks: [] });
  expect((await handInsOf(ada)).map(({ automatic }) => automatic.total)).toEqual([4, 0, 4]);
});

test("an exercise that leaves the lab and comes back loses nothing, even for a hand-in in between", async () => {
  const { students, handIn, mark, typed, row, replace, changes, at } = await lab(withTwice(), [
    "Ada",
    "Bo",
    "Cy",
  ]);
  const [ada, bo, cy] = students;
  await handIn(ada, { [VOWEL]: WRONG, ...TWICE });
  await handIn(bo, TWICE);
  await mark(bo, await typed(bo, "own/twice", 1.5));
  await replace(labText());
  expect(await row(bo)).toMatchObject({ total: 0, remarks: [] });
  await handIn(ada, RIGHT);
  await handIn(cy, { [VOWEL]: RIGHT, ...TWICE });
  expect((await changes()).filter((text) => text.includes("Total"))).toEqual(["Bo, Total: 1.5 → 0"]);

  await replace(withTwice());
  expect(await row(ada)).toMatchObject({
    total: 6,
    remarks: ["An earlier hand-in was graded for own/twice, which this one lacks."],
  });
  expect(await row(bo)).toMatchObject({ total: 1.5, remarks: [] });
  expect(await row(cy)).toMatchObject({ total: 6, remarks: [] });
  expect((await changes()).filter((text) => text.includes("Total"))).toEqual([
    "Ada, Total: 4 → 6",
    "Bo, Total: 0 → 1.5",
    "Cy, Total: 4 → 6",
  ]);
  expect((await ada.call(OWN, at)).receipts).toMatchObject([{ counts: true }, { countsFor: ["own/twice"] }]);
});

test("a regrade lists a total that changed because the late part of the work left the lab", async () => {
  const { students, handIn, row, replace, changes } = await lab(withTwice(PAST));
  const [ada] = students;
  await setReceivedAt(classroom, (await handIn(ada, RIGHT)).id, IN_TIME);
  await handIn(ada, { [VOWEL]: RIGHT, ...TWICE });
  expect((await row(ada)).total).toBe(0);
  await replace(labText(PAST));
  expect(await changes()).toContain("Ada Lovelace, Total: 0 → 4");
});

test("a hand-in can be moved and moved back, and both students' receipts say so", async () => {
  const { students, handIn, mark, typed, row, changeHandIns, handInsOf, at } = await lab();
  const [ada, bo] = students;
  await setReceivedAt(classroom, (await handIn(ada, WRONG)).id, IN_TIME);
  const { id } = await handIn(ada, RIGHT, "key");
  await setReceivedAt(classroom, (await handIn(bo, RIGHT, "key")).id, IN_TIME);
  await mark(ada, await typed(ada, TOTAL, 3));

  await changeHandIns(ada, { handIns: [id], to: bo.id });
  expect(await row(ada)).toMatchObject({
    lack: "to confirm",
    remarks: ["1 hand-in was moved from here to Bo Chen."],
  });
  expect(await row(bo)).toMatchObject({ total: 4, remarks: ["1 hand-in was moved here from Ada Lovelace."] });
  expect((await handInsOf(ada))[0]).toMatchObject({ id, moved: "away", other: { id: bo.id } });
  const [hers, his] = [await ada.call(OWN, at), await bo.call(OWN, at)];
  expect(hers.receipts).toMatchObject([{ id, moved: "away", counts: false }, { counts: true }]);
  expect(his.receipts).toMatchObject([{ id, moved: "here", counts: true }, { counts: false }]);
  expect(JSON.stringify([hers, his])).not.toMatch(/Ada|Chen|automatic/);
  expect(await handIn(ada, RIGHT, "key")).toMatchObject({ id, moved: "away" });
  expect(await refusal(mark(ada, { handIn: id }))).toMatch(/^400 That is not one of this student's/);

  await changeHandIns(bo, { handIns: [id], to: ada.id });
  expect(await row(ada)).toMatchObject({ total: 3, remarks: [] });
  expect(await row(bo)).toMatchObject({ total: 4, remarks: [] });
});

test("work that has moved outlasts the account that it came from", async () => {
  const { students, handIn, row, changeHandIns, instructor, id } = await lab(undefined, ["Ada", "Ada L"]);
  const [ada, twin] = students;
  await setReceivedAt(classroom, (await handIn(twin, WRONG)).id, IN_TIME);
  await handIn(twin, RIGHT);
  await changeHandIns(twin, { to: ada.id });
  expect((await row(twin)).lack).toBe("no mark");
  await instructor.call("DELETE classes/:class/members/:member", { class: id, member: twin.id });
  expect(await row(ada)).toMatchObject({
    total: 4,
    remarks: ["2 hand-ins were moved here from an account that has been removed."],
  });
  const zip = await instructor.call("GET classes/:class/export", { class: id });
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  expect(strFromU8(files["labs/1-vowels/hand-ins.csv"])).toMatch(
    /hand-in-2.json,Ada,.*,Counts,A removed account/,
  );
});

test("a hand-in that is set aside counts for nothing, not even its time, until it is put back", async () => {
  const { students, handIn, mark, row, changeHandIns, instructor, at } = await lab(labText(PAST));
  const [ada] = students;
  const { id } = await handIn(ada, RIGHT);
  await setReceivedAt(classroom, id, IN_TIME);
  await changeHandIns(ada, { handIns: [id], isSetAside: true });
  expect(await row(ada)).toMatchObject({ lack: "no mark", remarks: ["1 hand-in is set aside."] });
  expect((await instructor.call("GET assignments/:assignment/progress", at)).handedIn).toBe(0);
  expect((await ada.call(OWN, at)).receipts).toMatchObject([{ isSetAside: true, counts: false }]);
  expect(await refusal(mark(ada, { handIn: id }))).toMatch(/^400 That hand-in is set aside/);
  await handIn(ada, RIGHT);
  expect((await row(ada)).total).toBe(0);
  await changeHandIns(ada, { handIns: [id], isSetAside: false });
  expect(await row(ada)).toMatchObject({ total: 4, remarks: [] });
});

test("a change to hand-ins that cannot be made whole changes none", async () => {
  const [{ students, handIn, changeHandIns, handInsOf, allGraded, assistant }, other] = [
    await lab(),
    await lab(),
  ];
  const [ada, bo] = students;
  const ids = [(await handIn(ada, RIGHT)).id, (await handIn(bo, RIGHT)).id];
  await allGraded();
  const before = await handInsOf(ada);
  for (const [change, message] of [
    [{ handIns: ids, to: bo.id }, /^409 This student has no such hand-in/],
    [{ to: other.students[0].id }, /^400 .*not in this class/],
    [{ to: assistant.id }, /^400 .*not in this class/],
    [{ to: ada.id }, /^400 Choose another student/],
    [{}, /^400 Say who/],
  ])
    expect(await refusal(changeHandIns(ada, change))).toMatch(message);
  expect(await handInsOf(ada)).toEqual(before);
});

test("a hand-in after the first release is remarked, even once the feedback is withdrawn", async () => {
  const { students, handIn, row, release } = await lab(undefined, ["Ada", "Bo", "Cy"]);
  const [ada, bo, cy] = students;
  for (const student of students) await setReceivedAt(classroom, (await handIn(student, WRONG)).id, IN_TIME);
  await release();
  await release(false);
  await handIn(ada, RIGHT);
  await handIn(bo, WRONG);
  await release();
  expect((await row(ada)).remarks).toEqual(["This work was handed in after feedback was first released."]);
  expect((await row(bo)).remarks).toEqual([expect.stringContaining("the work that counts is from before")]);
  expect((await row(cy)).remarks).toEqual([]);
});
