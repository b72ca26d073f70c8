import { counted } from "../../core/base/words.ts";
import { type FilledGradebook, fillGradebook } from "../../core/grading/gradebook/fill.ts";
import type { Gradebook } from "../../core/grading/gradebook/read.ts";
import { filledLists, MOODLE_IMPORT, nameMatchText } from "../../core/grading/gradebook/wording.ts";
import type { List } from "../../core/grading/reports/lists.ts";
import type { Results } from "../../core/grading/results.ts";
import type { Student } from "../../core/grading/submission.ts";
import { UsageError } from "../shared/exit.ts";
import type { GradeOptions } from "./inputs.ts";

/** Each `--confirm STUDENT=ID`, by the student's key. A student who is named twice has both rows. */
function confirmedRows(
  students: readonly Student[],
  matches: readonly string[] = [],
): Record<string, string[]> {
  const entries = matches.map((match): [string, string] => {
    const [, who, rowId] = /^(.+)=([^=]*)$/s.exec(match) ?? [];
    if (who === undefined || rowId === undefined)
      throw new UsageError(`--confirm ${match}: Write it as "Nia Okafor=20260091".`);
    const named = students.filter(({ name }) => name === who.trim());
    const student = students.find(({ key }) => key === who) ?? (named.length === 1 ? named[0] : undefined);
    if (student) return [student.key, rowId.trim()];
    const reason =
      named.length > 1
        ? `More than one student has that name. Give one of: ${named.map(({ key }) => key).join(", ")}.`
        : "No work came from a student of that name.";
    throw new UsageError(`--confirm ${match}: ${reason}`);
  });
  const rows = new Map<string, string[]>();
  for (const [key, rowId] of entries) rows.set(key, [...(rows.get(key) ?? []), rowId]);
  return Object.fromEntries(rows);
}

export function fill(book: Gradebook, results: Results, options: GradeOptions): FilledGradebook {
  const confirmed = confirmedRows(
    results.students.map(({ student }) => student),
    options.confirm,
  );
  return fillGradebook(book, results, { ...options, confirmed });
}

export function gradebookLists(filled: FilledGradebook, results: Results): List[] {
  const lists = filledLists(filled, results, [
    'Matched by name alone: check each, and settle it with --confirm "NAME=ID" or "KEY=ID"',
    filled.toConfirm.map((one) => `${one.name}, key ${one.student}: ${nameMatchText(one)}`),
  ]);
  const needsAdvice = filled.sharing.length > 0 || filled.notes.some((note) => note.includes("by hand"));
  const advice = [
    '--confirm "NAME=ID" gives the work that row. Repeat it to give it several.',
    '--confirm "NAME=" gives it to nobody.',
  ];
  return [...lists, ["To match work by hand", needsAdvice ? advice : []]];
}

/** What to do with the file at `path`. */
export function importLine({ filled, column, lms }: FilledGradebook, path: string): string {
  if (filled === 0)
    return `There is nothing to import: no mark went into “${column}”. The lists above say why.`;
  const ready = `${path} is ready to import, with ${counted(filled, "mark")} in “${column}”.`;
  return lms === "moodle" ? `${ready}\n${MOODLE_IMPORT}` : ready;
}
