import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { type BusyClass, busyClass } from "../support/busyClass.ts";
import { PASSWORD, useClassroom } from "../support/classroom.ts";
import { everyRow } from "../support/classroomRows.ts";
import { VOWEL } from "../support/vowelLab.ts";

// With no graders, only a request changes the database.
const classroom = useClassroom(["--workers", "0"]);
const MARK = "the first student's own words";

const PEOPLE = [
  "stranger",
  "student",
  "classmate",
  "assistant",
  "instructor",
  "otherStudent",
  "otherInstructor",
];
const answers = (...statuses: number[]) =>
  Object.fromEntries(PEOPLE.map((who, index) => [who, statuses[index]]));
const everyone = (status: number) => answers(...PEOPLE.map(() => status));

const ANY_STUDENT = answers(401, 200, 200, 403, 403, 200, 403);
const ITS_STUDENTS = answers(401, 200, 200, 403, 403, 404, 403);
const ITS_OWNER = answers(401, 200, 404, 403, 403, 404, 403);
const ITS_STAFF = answers(401, 403, 403, 200, 200, 403, 404);
const ITS_INSTRUCTOR = answers(401, 403, 403, 403, 200, 403, 404);
const ANY_INSTRUCTOR = answers(401, 403, 403, 403, 200, 403, 200);

const guessed = { code: "AAA-AAA-AAA", token: "AAA-AAA-AAA-AAA", name: "Ada Lovelace", password: PASSWORD };

/** What each person is answered, when the path and the body name the first student and their class. */
const ROWS: Record<string, [Record<string, number>, ((own: BusyClass) => object)?]> = {
  "GET me": [everyone(200)],
  "POST work/look": [everyone(200), ({ student }) => ({ account: student.id, since: 0 })],
  "POST sign-out": [everyone(200)],
  // Being signed in is no substitute for the secret. accounts.test.ts gives the right ones.
  "POST join": [everyone(404), () => guessed],
  "POST sign-in": [everyone(404), () => guessed],
  "POST passes/look": [everyone(404), () => guessed],
  "POST passes/use": [everyone(404), () => guessed],
  "POST password": [
    { ...everyone(403), stranger: 401 },
    () => ({ current: "a guess", password: "a newer one" }),
  ],

  "GET my/assignments": [ANY_STUDENT],
  "GET my/assignments/:assignment": [ITS_STUDENTS],
  "POST my/assignments/:assignment/attempts": [ITS_STUDENTS, () => ({ exercise: VOWEL, source: "" })],
  "POST my/assignments/:assignment/hand-ins": [ITS_STUDENTS, ({ work }) => ({ key: "first-try", work })],
  "GET my/assignments/:assignment/hand-ins/:handIn": [ITS_OWNER],
  // The classmate has handed nothing in.
  "GET my/assignments/:assignment/feedback": [{ ...ITS_STUDENTS, classmate: 409 }],
  "POST my/work": [
    answers(401, 200, 409, 403, 403, 409, 403),
    ({ student, draft }) => ({
      account: student.id,
      since: 0,
      changes: [{ ...draft, key: "draft:lesson:guess/hint", revision: 0 }],
    }),
  ],

  "GET classes/:class": [ITS_STAFF],
  "PATCH classes/:class/students/:student": [ITS_STAFF, () => ({ name: "Renamed" })],
  "POST classes/:class/students/:student/reset": [ITS_STAFF],
  "POST classes/:class/slips": [ITS_STAFF],
  "GET assignments/:assignment": [ITS_STAFF],
  "GET assignments/:assignment/live": [ITS_STAFF],
  "GET assignments/:assignment/students/:student": [ITS_STAFF],
  "PATCH assignments/:assignment/students/:student": [
    ITS_STAFF,
    () => ({ manual: { points: {}, total: 10, comment: "" } }),
  ],
  "PATCH assignments/:assignment/students/:student/hand-ins": [ITS_STAFF, () => ({ isSetAside: true })],
  "PATCH assignments/:assignment/extensions": [
    ITS_STAFF,
    ({ student }) => ({ add: [{ student: student.name, at: "2099-02-01T12:00" }] }),
  ],
  "GET assignments/:assignment/results": [ITS_STAFF],
  "GET assignments/:assignment/stamp": [ITS_STAFF],
  "GET assignments/:assignment/progress": [ITS_STAFF],

  "POST instructors": [ANY_INSTRUCTOR],
  "POST classes": [ANY_INSTRUCTOR, () => ({ name: "Another" })],
  "PATCH classes/:class": [ITS_INSTRUCTOR, () => ({ newCode: true })],
  "GET classes/:class/holdings": [ITS_INSTRUCTOR],
  "GET classes/:class/students/:student/holdings": [ITS_INSTRUCTOR],
  "GET assignments/:assignment/holdings": [ITS_INSTRUCTOR],
  "DELETE classes/:class": [ITS_INSTRUCTOR, ({ name }) => ({ name })],
  "GET classes/:class/export": [ITS_INSTRUCTOR],
  "POST classes/:class/assistants": [ITS_INSTRUCTOR],
  "POST classes/:class/roster": [ITS_INSTRUCTOR, () => ({ students: [{ name: "Listed" }] })],
  "DELETE classes/:class/members/:member": [ITS_INSTRUCTOR],
  "POST classes/:class/assignments": [
    ITS_INSTRUCTOR,
    ({ file }) => ({ ...file, text: `id: second\n${file.text}` }),
  ],
  "PATCH assignments/:assignment": [ITS_INSTRUCTOR, () => ({ released: false })],
  "DELETE assignments/:assignment": [ITS_INSTRUCTOR],
  "POST assignments/:assignment/regrade": [ITS_INSTRUCTOR],
};

let own: BusyClass;
let other: BusyClass;
beforeAll(async () => {
  [own, other] = [await busyClass(classroom, MARK), await busyClass(classroom, "another class's words")];
});

const personOf = (who: string) =>
  ({
    ...own,
    stranger: classroom.stranger(),
    otherStudent: other.student,
    otherInstructor: other.instructor,
  })[who];

test("every route has a row", () => {
  // A route cannot be declared unless this file names it.
  const contract = readFileSync("src/core/protocol/routes.ts", "utf8");
  const names = [...contract.matchAll(/^ +"([A-Z]+ [^"]+)":/gm)].map(([, name]) => name);
  expect(Object.keys(ROWS).sort()).toEqual(names.sort());
});

test.each(Object.keys(ROWS))("%s", async (name) => {
  const [expected, bodyFor] = ROWS[name];
  async function attempt(who: string, ids = own.ids) {
    const reply = await personOf(who).send(name, ids, bodyFor?.(own));
    const text = await reply.text();
    if (!["student", "assistant", "instructor"].includes(who) || !reply.ok)
      for (const secret of [MARK, own.student.id, own.receipt.id]) expect(text, who).not.toContain(secret);
    if (!who.startsWith("other")) expect(text, who).not.toContain("another class's words");
    expect(text, who).not.toContain("scrypt$");
    return reply.status;
  }
  const admitted = PEOPLE.filter((who) => expected[who] === 200);

  const before = await everyRow(classroom.db);
  for (const who of PEOPLE) if (expected[who] !== 200) expect(await attempt(who), who).toBe(expected[who]);
  // Those who may call it, with one id changed for another class's, or for that of someone who is no student.
  for (const [, param] of name.matchAll(/:(\w+)/g)) {
    const staff =
      { student: [own.instructor.id, other.instructor.id], member: [other.assistant.id] }[param] ?? [];
    for (const id of [other.ids[param], ...staff])
      for (const who of admitted)
        expect(await attempt(who, { ...own.ids, [param]: id }), `${who}, ${param}`).toBe(404);
  }
  expect(await everyRow(classroom.db)).toEqual(before);

  for (const who of admitted) expect(await attempt(who), who).toBe(200);
  if (admitted.length > 0 && !name.startsWith("GET")) {
    own = await busyClass(classroom, MARK);
    if (name === "POST sign-out") other = await busyClass(classroom, "another class's words");
  }
});

test("staff cannot make another student's hand-in count", async () => {
  const before = await everyRow(classroom.db);
  for (const [student, handIn] of [
    [own.classmate.id, own.receipt.id],
    [own.student.id, other.receipt.id],
  ]) {
    const reply = await own.instructor.send(
      "PATCH assignments/:assignment/students/:student",
      { ...own.ids, student },
      { handIn },
    );
    expect(reply.status).toBe(400);
  }
  expect(await everyRow(classroom.db)).toEqual(before);
});
