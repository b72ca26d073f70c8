import type { Classroom } from "./classroom.ts";
import { LAB, RIGHT, VOWEL } from "./vowelLab.ts";

/** A class with a row in every table. All that its first student wrote has `mark` in it. */
export async function busyClass(classroom: Classroom, mark: string, names?: string[]) {
  const made = await classroom.makeClass(names);
  const { instructor } = made;
  const [student, classmate] = made.students;
  const file = { fileName: "lab.yaml", text: LAB };
  const assignment = (await instructor.call("POST classes/:class/assignments", { class: made.id }, file)).id;
  const source = `// ${mark}\n${RIGHT}`;
  const work = { [VOWEL]: { source, packHash: "" } };
  const receipt = await student.call(
    "POST my/assignments/:assignment/hand-ins",
    { assignment },
    { key: "first-try", work },
  );
  await student.call("POST my/assignments/:assignment/attempts", { assignment }, { exercise: VOWEL, source });
  const draft = { key: `draft:lesson:${VOWEL}`, value: { source, at: 1768471200000, writer: "k3j9x" } };
  const row = {
    account_id: student.id,
    key: draft.key,
    value: JSON.stringify(draft.value),
    revision: 1,
    stored_at: receipt.receivedAt,
  };
  await classroom.db.insertInto("records").values(row).execute();
  const ids = { class: made.id, assignment, student: student.id, member: student.id, handIn: receipt.id };
  await instructor.call("PATCH assignments/:assignment/students/:student", ids, {
    manual: { points: {}, comment: mark },
    extendedTo: "2099-01-01T12:00",
  });
  await instructor.call("PATCH assignments/:assignment", ids, { released: true });
  const invitation = await instructor.call("POST classes/:class/assistants", ids);
  return { ...made, student, classmate, ids, file, work, draft, receipt, invitation };
}

export type BusyClass = Awaited<ReturnType<typeof busyClass>>;

export async function allGraded(instructor: BusyClass["instructor"], assignment: string): Promise<boolean> {
  return (await instructor.call("GET assignments/:assignment/progress", { assignment })).waiting === 0;
}
