import { editBetween } from "../../src/core/grading/manualEdit.ts";
import { contextOf, withMark } from "../../src/core/grading/manualMarks.ts";
import { markOf } from "../../src/core/grading/marks.ts";
import type { ExtensionChanges, HandInChange, Marking } from "../../src/core/protocol/shapes.ts";
import { assigned } from "./assignments.ts";
import type { Classroom } from "./classroomPeople.ts";

type Student = { id: string };

export const setReceivedAt = ({ db }: Classroom, id: string, received_at: string) =>
  db.updateTable("hand_ins").set({ received_at }).where("id", "=", id).execute();

/** An assigned lab, with short ways to do what its Marks page does. */
export async function markedLab(classroom: Classroom, text?: string, names?: string[]) {
  const made = await assigned(classroom, text, names);
  const { instructor, assistant, at } = made;
  const whose = ({ id }: Student) => ({ ...at, student: id });

  async function row({ id }: Student) {
    await made.allGraded();
    const { results } = await made.results();
    const [result] = results.students.filter(({ student }) => student.key === id);
    return { ...result, ...markOf(results.lab, result), lab: results.lab };
  }

  return {
    ...made,
    row,
    mark: (student: Student, marking: Marking) =>
      assistant.call("PATCH assignments/:assignment/students/:student", whose(student), marking),
    /** What the page would send for a mark that is typed now. */
    async typed(student: Student, box: string, points: number): Promise<Marking> {
      const { lab, manual, work } = await row(student);
      return { edit: editBetween(manual, withMark(manual, box, points, contextOf(lab, { work }, box))) };
    },
    handInsOf: async (student: Student) =>
      (await assistant.call("GET assignments/:assignment/students/:student", whose(student))).handIns,
    changeHandIns: (student: Student, change: HandInChange) =>
      assistant.call("PATCH assignments/:assignment/students/:student/hand-ins", whose(student), change),
    extend: (changes: ExtensionChanges) =>
      assistant.call("PATCH assignments/:assignment/extensions", at, changes),
    replace: (text: string) =>
      instructor.call("PATCH assignments/:assignment", at, { file: { fileName: "new.yaml", text } }),
    release: (released = true) => instructor.call("PATCH assignments/:assignment", at, { released }),
    async changes() {
      await made.allGraded();
      return (await made.results()).changes?.map(({ text }) => text);
    },
  };
}
