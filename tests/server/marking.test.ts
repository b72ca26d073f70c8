import { expect, test } from "vitest";
import { assigned, RIGHT, VOWEL } from "../support/assignments.ts";
import { useClassroom } from "../support/classroom.ts";

const classroom = useClassroom();
const MARK = "PATCH assignments/:assignment/students/:student";

test("edits sent at the same moment are all kept", async () => {
  const { instructor, assistant, at, students, results } = await assigned(classroom, undefined, ["Ada"]);
  const edits = [{ total: 1 }, { comment: "Good" }, { points: { [VOWEL]: 2 } }];
  const params = { ...at, student: students[0].id };
  await Promise.all(
    edits.map((edit, index) => (index % 2 ? assistant : instructor).call(MARK, params, { edit })),
  );
  expect((await results()).results.students[0].manual).toMatchObject(Object.assign({}, ...edits));
});

test("the stamp changes with the results, and only then", async () => {
  const { id, instructor, at, students, handIn, allGraded } = await assigned(classroom);
  const student = students[0].id;
  const stamp = async () => (await instructor.call("GET assignments/:assignment/stamp", at)).stamp;
  for (const change of [
    () => handIn(students[0], RIGHT),
    () => instructor.call(MARK, { ...at, student }, { edit: { comment: "Good" } }),
    () => instructor.call("PATCH classes/:class/students/:student", { class: id, student }, { lmsId: "7" }),
    () => instructor.call("POST assignments/:assignment/regrade", at),
    () => instructor.call(`${MARK}/hand-ins`, { ...at, student }, { isSetAside: true }),
    () => instructor.call(`${MARK}/hand-ins`, { ...at, student }, { to: students[1].id }),
  ]) {
    const before = await stamp();
    expect(await stamp()).toBe(before);
    await change();
    await allGraded();
    expect(await stamp()).not.toBe(before);
  }
});
