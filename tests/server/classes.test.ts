import { spawnSync } from "node:child_process";
import { strFromU8, unzipSync } from "fflate";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { readResults } from "../../src/core/grading/resultsFile.ts";
import { readHandIn } from "../../src/core/labs/handIn.ts";
import { readBackup } from "../../src/web/backup/backup.ts";
import { assigned, labText } from "../support/assignments.ts";
import { allGraded, busyClass } from "../support/busyClass.ts";
import { POSTGRES, refusal, useClassroom } from "../support/classroom.ts";
import { everyRow } from "../support/classroomRows.ts";
import { BACKWARDS, VOWEL } from "../support/vowelLab.ts";

const classroom = useClassroom();

async function rosterOf(names: string[]) {
  const made = await classroom.makeClass(names);
  const ids = { class: made.id };
  const add = (students) => made.instructor.call("POST classes/:class/roster", ids, { students });
  async function listed() {
    const { members } = await made.instructor.call("GET classes/:class", ids);
    return members
      .filter(({ role }) => role === "student")
      .map(({ name, lmsId, hasPassword }) => [name, lmsId, hasPassword]);
  }
  return { ...made, ids, add, listed };
}

test("a roster keeps namesakes apart by their ids, gives members their ids, and can be imported again", async () => {
  const { add, listed } = await rosterOf(["Ada Lovelace"]);
  const students = [
    { name: "ada lovelace", lmsId: "1" },
    { name: "Wei Zhang", lmsId: "2" },
    { name: "Wei Zhang", lmsId: "3" },
    { name: "Zhang, Wei", lmsId: " 3 " },
    { name: "مریم\u200cزاده" },
  ];
  const { slips, known, identified } = await add(students);
  expect(identified).toEqual([{ name: "Ada Lovelace", lmsId: "1" }]);
  expect(slips.map(({ name }) => name)).toEqual(["Wei Zhang", "Wei Zhang 2", "مریم\u200cزاده"]);
  expect(slips[0].token).toMatch(/^(\w{3}-){3}\w{3}$/);
  expect(known).toEqual(["ada lovelace", "Zhang, Wei"]);
  expect(await add(students)).toMatchObject({ slips: [], identified: [] });
  expect(await listed()).toEqual([
    ["Ada Lovelace", "1", true],
    ["Wei Zhang", "2", false],
    ["Wei Zhang 2", "3", false],
    ["مریم\u200cزاده", undefined, false],
  ]);
});

test("a roster goes in whole or not at all, up to 3000 students", async () => {
  const { add, listed, code, instructor, ids, name } = await rosterOf(["Ada"]);
  const many = (count) => Array.from({ length: count }, (_, n) => ({ name: "Same Name", lmsId: `${n}` }));
  expect(await refusal(add([{ name: "Bo" }, { name: " " }]))).toMatch(
    /^400 Student 2 in the list: .*Nobody was added/,
  );
  expect(
    await refusal(
      add([
        { name: "Bo", lmsId: "7" },
        { name: "Cy", lmsId: "7" },
      ]),
    ),
  ).toBe("400 Bo and Cy both have the id 7. Nobody was added.");
  expect(await refusal(add(many(3000)))).toBe("409 A class can have 3000 students, and this one has 1.");
  expect(await listed()).toHaveLength(1);
  expect((await add(many(2999))).slips.at(-1).name).toBe("Same Name 2999");
  expect(
    await refusal(
      classroom.stranger().call("POST join", {}, { code, name: "Late", password: "long enough" }),
    ),
  ).toMatch(/^409 A class can have/);
  await instructor.call("DELETE classes/:class", ids, { name });
});

test("new slips leave alone a student who has just used theirs", async () => {
  const { add, listed, assistant, ids } = await rosterOf([]);
  const [ada, bo] = (await add([{ name: "Ada" }, { name: "Bo" }])).slips;
  const student = classroom.stranger();
  await student.call("POST passes/use", {}, { token: ada.token, password: "long enough" });
  const { slips } = await assistant.call("POST classes/:class/slips", ids);
  expect(slips.map(({ name }) => name)).toEqual(["Bo"]);
  expect((await listed())[0]).toEqual(["Ada", undefined, true]);
  expect((await student.call("GET me", {})).account.name).toBe("Ada");
  const look = ({ token }) => student.call("POST passes/look", {}, { token });
  expect(await refusal(look(bo))).toMatch(/^404/);
  expect(await look(slips[0])).toMatchObject({ name: "Bo" });
});

test.runIf(POSTGRES)("new slips wait for a student who is using theirs at that moment", async () => {
  const { add, assistant, ids, id } = await rosterOf([]);
  await add([{ name: "Ada" }]);
  const using = await classroom.db.startTransaction().execute();
  await using.deleteFrom("passes").where("class_id", "=", id).execute();
  const renewing = assistant.call("POST classes/:class/slips", ids);
  const blocked = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => (await blocked.execute(classroom.db)).rows).not.toEqual([]);
  await using.updateTable("accounts").set({ password_hash: "chosen" }).where("class_id", "=", id).execute();
  await using.commit().execute();
  expect(await renewing).toEqual({ slips: [] });
});

test("what a deletion would take is counted, with the marks of those who handed nothing in", async () => {
  const { id, at, instructor, students, handIn } = await assigned(classroom, undefined, ["Ada", "Bo", "Cy"]);
  const [ada, bo] = students;
  const mark = (student, marking) =>
    instructor.call(
      "PATCH assignments/:assignment/students/:student",
      { ...at, student: student.id },
      marking,
    );
  await handIn(ada, BACKWARDS);
  await handIn(ada, "// again");
  await mark(ada, { edit: { comment: "Good" } });
  await mark(bo, { edit: { total: 0, comment: "Absent" } });
  const file = { fileName: "lab.yaml", text: labText("id: other") };
  const other = await instructor.call("POST classes/:class/assignments", { class: id }, file);
  const none = { students: 0, savedWork: 0, handIns: 0, manualMarks: 0, comments: 0, extensions: 0 };
  const all = { ...none, handIns: 2, manualMarks: 1, comments: 2 };
  expect(await instructor.call("GET assignments/:assignment/holdings", at)).toEqual(all);
  expect(await instructor.call("GET assignments/:assignment/holdings", { assignment: other.id })).toEqual(
    none,
  );
  expect(await instructor.call("GET classes/:class/holdings", { class: id })).toEqual({
    ...all,
    students: 3,
  });
  expect(
    await instructor.call("GET classes/:class/students/:student/holdings", { class: id, student: bo.id }),
  ).toEqual({ ...none, students: 1, manualMarks: 1, comments: 1 });
});

test("staff mend a name or an id, but cannot give two students the same", async () => {
  const { assistant, students, ids, listed } = await rosterOf(["Ada", "Bo"]);
  const change = (index, body) =>
    assistant.call("PATCH classes/:class/students/:student", { ...ids, student: students[index].id }, body);
  await change(0, { lmsId: "7" });
  await change(0, { name: "ADA" });
  expect(await refusal(change(1, { name: "ada" }))).toMatch(/^409 Another student is called ADA/);
  expect(await refusal(change(1, { lmsId: "7" }))).toBe("409 ADA already has the id 7.");
  await change(0, { lmsId: null });
  await change(1, { lmsId: "7" });
  expect(await listed()).toEqual([
    ["ADA", undefined, true],
    ["Bo", "7", true],
  ]);
});

test("whoever is removed is shut out at once, and an assistant keeps their other class", async () => {
  const [first, second] = [await rosterOf(["Ada"]), await rosterOf([])];
  await first.assistant.call(
    "POST passes/use",
    {},
    await second.instructor.call("POST classes/:class/assistants", second.ids),
  );
  const remove = ({ id }) =>
    first.instructor.call("DELETE classes/:class/members/:member", { ...first.ids, member: id });
  await remove(first.students[0]);
  await remove(first.assistant);
  expect(await first.students[0].call("GET me", {})).toEqual({});
  expect(await refusal(first.assistant.call("GET classes/:class", first.ids))).toMatch(/^404/);
  expect((await first.assistant.call("GET me", {})).account.classes).toMatchObject([{ id: second.id }]);
  expect(await refusal(remove(first.instructor))).toMatch(/^409 A class needs its instructor/);
});

test("an export holds the whole class, in files that Stepwise reads, and no secret", async () => {
  const { instructor, student, ids, work, draft, receipt, code } = await busyClass(
    classroom,
    "exported \0\ud800",
    ["=Zoë/../x", "李 雷"],
  );
  const later = { [VOWEL]: { source: BACKWARDS, packHash: "" } };
  await student.call("POST my/assignments/:assignment/hand-ins", ids, { key: "second-try", work: later });
  await expect.poll(() => allGraded(instructor, ids.assignment)).toBe(true);
  const zip = await instructor.call("GET classes/:class/export", ids);
  const files = Object.fromEntries(
    Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()))).map(([path, bytes]) => [
      path,
      strFromU8(bytes),
    ]),
  );

  const lab = "labs/1-lab-6";
  const inLab = [
    "lab.yaml",
    "results.json",
    "grades.csv",
    "index.html",
    "feedback/zoë-x.html",
    "feedback/李-雷.html",
    "hand-ins/1-zoë-x/hand-in-1.json",
    "hand-ins/1-zoë-x/hand-in-2.json",
    "hand-ins.csv",
  ];
  expect(new Set(Object.keys(files))).toEqual(
    new Set(["roster.csv", ...inLab.map((path) => `${lab}/${path}`), "saved-work/1-zoë-x.json"]),
  );
  expect(files["roster.csv"]).toContain("'=Zoë/../x,,student,1-zoë-x");
  expect(files[`${lab}/hand-ins.csv`]).toContain(
    `hand-in-1.json,'=Zoë/../x,${receipt.receivedAt},${receipt.id}`,
  );
  expect([1, 2].map((n) => readHandIn(files[`${lab}/hand-ins/1-zoë-x/hand-in-${n}.json`]).work)).toEqual([
    work,
    later,
  ]);
  const { results } = await instructor.call("GET assignments/:assignment/results", ids);
  expect(readResults(files[`${lab}/results.json`], "results.json").students).toEqual(results.students);
  const saved = await readBackup(new File([files["saved-work/1-zoë-x.json"]], "work.json"));
  expect(saved.records).toEqual({ [draft.key]: draft.value });
  for (const secret of ["scrypt", code]) expect(JSON.stringify(files)).not.toContain(secret);
});

test("deleting a class leaves nothing of it, and all of the others", async () => {
  /** Every row but the instructor's own account and session, which stay. */
  async function rowsBesides({ id }) {
    const { accounts, sessions, ...rest } = await everyRow(classroom.db);
    const others = (rows) => rows.filter((row) => !row.includes(id));
    return { ...rest, accounts: others(accounts), sessions: others(sessions) };
  }
  await expect
    .poll(async () => (await everyRow(classroom.db)).attempts.join())
    .not.toContain('"checked_count":0');
  await expect
    .poll(async () => (await everyRow(classroom.db)).hand_ins.join())
    .not.toContain('"graded":null');
  const before = await everyRow(classroom.db);
  const { instructor, ids, name } = await busyClass(classroom, "words to be forgotten", [
    "Forgotten Name",
    "Bo",
  ]);
  const during = await rowsBesides(instructor);
  for (const table of Object.keys(before))
    if (!table.startsWith("kysely")) expect(during[table], table).not.toEqual(before[table]);

  expect(await refusal(instructor.call("DELETE classes/:class", ids, { name: "Class" }))).toMatch(
    /^400 Nothing was deleted/,
  );
  await instructor.call("DELETE classes/:class", ids, { name });
  expect(await rowsBesides(instructor)).toEqual(before);
  expect((await instructor.call("GET me", {})).account.classes).toEqual([]);
  if (POSTGRES) return;
  // In another process, since closing a file here would drop this one's SQLite locks on it.
  const isOnDisk = (text) => spawnSync("grep", ["-rqi", text, classroom.data.folder]).status === 0;
  expect([isOnDisk(instructor.name), isOnDisk("forgotten")]).toEqual([true, false]);
});
