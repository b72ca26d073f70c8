import { groupBy } from "../../base/collections.ts";
import { type Question, TOTAL } from "../manualMarks.ts";
import type { Mark } from "../marks.ts";
import type { Results, StudentResult } from "../results.ts";
import type { Student } from "../submission.ts";

const NAMES = new Intl.Collator("en", { numeric: true });

/** Namesakes go by their keys, so that the order never depends on that of the files. */
export function byName(students: readonly StudentResult[]): StudentResult[] {
  return students.toSorted(
    ({ student: a }, { student: b }) => NAMES.compare(a.name, b.name) || NAMES.compare(a.key, b.key),
  );
}

export function labelOf({ name, id }: { name: string; id?: string }): string {
  return name && id && name !== id && !name.endsWith(` ${id}`) ? `${name} (${id})` : name || (id ?? "");
}

/** Namesakes with no id are told apart by a file's name. */
export function workLabel({ student, work }: StudentResult): string {
  const file = student.lms ? undefined : Object.values(work)[0]?.file;
  return labelOf({ name: student.name, id: student.lmsId ?? file });
}

export function rounded(points: number): number {
  return Number(points.toFixed(2));
}

/** Undefined points mean a fault. */
export function pointsText(points: number | undefined): string {
  return points === undefined ? "fault" : String(rounded(points));
}

/** The total, or why there is none. */
export function totalText({ total, lack }: Mark): string {
  return total === undefined && lack ? lack : pointsText(total);
}

/** An exercise's points, or why there are none. */
export function cellText({ work, manual, waiting }: StudentResult, { points }: Mark, id: string): string {
  const isManual = manual.points[id] !== undefined;
  if (!work[id] && !isManual) return "missing";
  if (points[id] !== undefined) return pointsText(points[id]);
  return isManual ? "to confirm" : waiting ? "waiting" : "fault";
}

/** What a manual mark was given for, and what has changed since. */
export function questionText(results: Results, question: Question): string {
  const { box, points, was, outOf, hasOtherWork, hasOtherExercises } = question;
  const given = `${box === TOTAL ? "The total" : `The mark for “${titleOf(results, box)}”`} was set to ${pointsText(points)}`;
  const since = [
    was !== outOf && `it is ${was === undefined ? "" : "now "}out of ${pointsText(outOf)}`,
    hasOtherExercises && was !== undefined && "the lab's exercises have changed",
    hasOtherWork && "other work counts now",
  ].filter(Boolean);
  return `${given}${was === undefined ? "" : ` out of ${pointsText(was)}`}, but ${since.join(", and ")}.`;
}

export const wallTime = (at: string): string => at.slice(0, 16).replace("T", " at ");

export function titleOf({ exercises }: Results, id: string): string {
  return exercises[id]?.title ?? id;
}

export type Shade = "fail" | "full" | "part" | "none";

/** How a mark is coloured in a grid. `fail` is for a fault. */
export function shadeOf(points: number | undefined, most: number): Shade {
  if (points === undefined) return "fail";
  return points >= most ? "full" : points > 0 ? "part" : "none";
}

/** Gives a student's name, with their id where another of these rows has the same name. */
export function namer(rows: readonly StudentResult[]): (student: Student) => string {
  const namesakes = groupBy(rows, ({ student }) => student.name);
  return ({ name, lmsId }) => (lmsId && (namesakes.get(name)?.length ?? 0) > 1 ? `${name} (${lmsId})` : name);
}
