/** Changes to a graded class, each with what it takes to undo it after more marks have been entered. */
import { attemptsOf } from "./attempts.ts";
import { changesBetween } from "./changes.ts";
import { editBetween, withEdit } from "./manualEdit.ts";
import { hasMarks } from "./marks.ts";
import { allRows, type Manual, noManual, type Results, type StudentResult } from "./results.ts";

/** By student's key. */
type Marks = Record<string, Manual>;

export interface Step {
  /** What was done, in a few words. */
  label: string;
  /** Each mark that it changed. */
  changes: string[];
  before: Results;
  /** As the step left them. Whatever differs from these was entered later. */
  marksAfter: Marks;
}

export interface History {
  results: Results;
  /** Oldest first. */
  steps: Step[];
  /** Rises at each step and each undoing. Absent before the first. */
  revision?: number;
}

export const MOST_STEPS = 20;

export function marksOf(results: Results): Marks {
  return Object.fromEntries(allRows(results).map(({ student, manual }) => [student.key, manual]));
}

/**
 * `target`, with the marks and comments that `now` has gained since they were `earlier`. They follow the work to its
 * row. A row that `target` lacks is kept among the removed ones, if it has any.
 */
export function withLaterMarks(target: Results, earlier: Marks, now: Results): Results {
  const [manuals, left] = [new Map(Object.entries(marksOf(target))), new Map(Object.entries(earlier))];
  const owners = new Map(
    allRows(target).flatMap((row) => attemptsOf(row).map(({ id }) => [id, row.student.key] as const)),
  );
  const orphans: StudentResult[] = [];
  for (const row of allRows(now)) {
    const { key } = row.student;
    const owner = manuals.has(key) ? key : attemptsOf(row).flatMap(({ id }) => owners.get(id) ?? [])[0];
    const manual = owner === undefined ? undefined : manuals.get(owner);
    if (owner !== undefined && manual)
      manuals.set(owner, withEdit(manual, editBetween(left.get(key) ?? noManual(), row.manual)));
    else if (hasMarks(row.manual) || row.manual.comment !== "") orphans.push(row);
  }
  const marked = (row: StudentResult): StudentResult => ({
    ...row,
    manual: manuals.get(row.student.key) ?? row.manual,
  });
  return {
    ...target,
    students: target.students.map(marked),
    removed: [...target.removed.map(marked), ...orphans],
  };
}

const listed = (before: Results, after: Results): string[] =>
  changesBetween(before, after).map(({ text }) => text);

export function withStep(
  { results: before, steps, revision = 0 }: History,
  label: string,
  results: Results,
): History {
  const step = { label, changes: listed(before, results), before, marksAfter: marksOf(results) };
  return { results, steps: [...steps, step].slice(-MOST_STEPS), revision: revision + 1 };
}

/** Undoes the last step, and gives each mark that this changes. */
export function withoutStep({ results: now, steps, revision = 0 }: History): History & { changes: string[] } {
  const last = steps.at(-1);
  const results = last ? withLaterMarks(last.before, last.marksAfter, now) : now;
  return { results, steps: steps.slice(0, -1), revision: revision + 1, changes: listed(now, results) };
}
