import { exercisePoints, markOf } from "./marks.ts";
import { byName, pointsText, titleOf } from "./reports/wording.ts";
import type { Results, StudentResult } from "./results.ts";
import type { Student } from "./submission.ts";

/** One thing that a regrade changed. */
export interface Change {
  student: Student;
  /** The id, when the change is to one exercise. */
  exercise?: string;
  /** An exercise's title, "Lateness" or "Total". */
  what: string;
  /** As they are shown: a number, "fault", "missing" and so on. */
  before: string;
  after: string;
  /** All of it in one line. */
  text: string;
}

const ABSENT = "not graded";

function change(student: Student, what: string, before: string, after: string, exercise?: string): Change {
  return { student, exercise, what, before, after, text: `${student.name}, ${what}: ${before} → ${after}` };
}

function totalText(results: Results, result: StudentResult | undefined): string {
  return result ? pointsText(markOf(results.lab, result).total, result) : ABSENT;
}

function exerciseText({ lab }: Results, result: StudentResult, id: string): string {
  const exercise = lab.exercises.find((one) => one.id === id);
  if (!exercise) return "not in the lab";
  const { work, manual } = result;
  if (!work[id] && manual.points[id] === undefined) return "missing";
  const text = pointsText(exercisePoints(lab, exercise, work[id]));
  // A change behind a manual mark is listed too, since that mark may no longer be wanted.
  return manual.points[id] === undefined ? text : `${manual.points[id]} (manual, in place of ${text})`;
}

/** What differs in each student's marks, in order of name. */
export function changesBetween(before: Results, after: Results): Change[] {
  const byKey = ({ students }: Results): Map<string, StudentResult> =>
    new Map(students.map((result) => [result.student.key, result]));
  const [earlier, later] = [byKey(before), byKey(after)];
  const ids = [...new Set([...after.lab.exercises, ...before.lab.exercises].map(({ id }) => id))];

  return byName([...new Map([...earlier, ...later]).values()])
    .flatMap(({ student }) => {
      const [old, now] = [earlier.get(student.key), later.get(student.key)];
      const total = change(student, "Total", totalText(before, old), totalText(after, now));
      if (!old || !now) return [total];
      const exercises = ids.map((id) => {
        const title = titleOf(after.exercises[id] ? after : before, id);
        return change(student, title, exerciseText(before, old, id), exerciseText(after, now, id), id);
      });
      const [was, is] = [markOf(before.lab, old).lateness, markOf(after.lab, now).lateness];
      return [...exercises, change(student, "Lateness", was.text, is.text), total];
    })
    .filter((one) => one.before !== one.after);
}
