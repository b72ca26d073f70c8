import { attemptsOf } from "./attempts.ts";
import { exercisePoints, type Mark, markOf } from "./marks.ts";
import { byName, cellText, namer, pointsText, titleOf, totalText } from "./reports/wording.ts";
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

function exerciseText({ lab }: Results, result: StudentResult, mark: Mark, id: string): string {
  const exercise = lab.exercises.find((one) => one.id === id);
  if (!exercise) return "not in the lab";
  const text = cellText(result, mark, id);
  if (result.manual.points[id] === undefined) return text;
  // A change behind a manual mark is listed too, since that mark may no longer be wanted.
  return `${text} (manual, in place of ${pointsText(exercisePoints(lab, exercise, result.work[id]))})`;
}

/** A row that is merged is gone, but its work is still graded. */
function fateOf(gone: StudentResult, { students }: Results): string {
  const ids = attemptsOf(gone).map(({ id }) => id);
  const heir = students.find(({ attempts }) => attempts?.some(({ id }) => ids.includes(id)));
  return heir ? `merged into ${heir.student.name}` : ABSENT;
}

/** What differs in each student's marks, in order of name. */
export function changesBetween(before: Results, after: Results): Change[] {
  const byKey = ({ students }: Results): Map<string, StudentResult> =>
    new Map(students.map((result) => [result.student.key, result]));
  const [earlier, later] = [byKey(before), byKey(after)];
  const ids = [...new Set([...after.lab.exercises, ...before.lab.exercises].map(({ id }) => id))];
  const rows = byName([...new Map([...earlier, ...later]).values()]);
  const nameOf = namer(rows);

  function change(student: Student, what: string, was: string, is: string, exercise?: string): Change {
    return {
      student,
      exercise,
      what,
      before: was,
      after: is,
      text: `${nameOf(student)}, ${what}: ${was} → ${is}`,
    };
  }

  return rows
    .flatMap(({ student }) => {
      const [old, now] = [earlier.get(student.key), later.get(student.key)];
      const [was, is] = [old && markOf(before.lab, old), now && markOf(after.lab, now)];
      const absence = old && !now ? fateOf(old, after) : ABSENT;
      const total = change(student, "Total", was ? totalText(was) : ABSENT, is ? totalText(is) : absence);
      if (!old || !now || !was || !is) return [total];
      const exercises = ids.map((id) => {
        const title = titleOf(after.exercises[id] ? after : before, id);
        return change(
          student,
          title,
          exerciseText(before, old, was, id),
          exerciseText(after, now, is, id),
          id,
        );
      });
      return [
        ...exercises,
        change(student, "Lateness", was.lateness.text || "none", is.lateness.text || "none"),
        total,
      ];
    })
    .filter((one) => one.before !== one.after);
}
