import { type FilledGradebook, fillGradebook } from "../../core/grading/gradebook/fill.ts";
import type { ToConfirm } from "../../core/grading/gradebook/matchLists.ts";
import type { Gradebook } from "../../core/grading/gradebook/read.ts";
import type { List } from "../../core/grading/reports/lists.ts";
import type { Results } from "../../core/grading/results.ts";
import type { Student } from "../../core/grading/submission.ts";
import { UsageError } from "../shared/exit.ts";
import type { GradeOptions } from "./inputs.ts";

/** Each `--confirm STUDENT=ID`, by the student's key. */
function confirmedRows(
  students: readonly Student[],
  matches: readonly string[] = [],
): Record<string, string> {
  const entries = matches.map((match) => {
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
  return Object.fromEntries(entries);
}

export function fill(book: Gradebook, results: Results, options: GradeOptions): FilledGradebook {
  const confirmed = confirmedRows(
    results.students.map(({ student }) => student),
    options.confirm,
  );
  return fillGradebook(book, results, { ...options, confirmed });
}

function question({ student, name, rowId, candidates }: ToConfirm): string {
  const rows = candidates.map((row) => `${row.name} (${row.rowId})`).join(" or ");
  return `${name}, key ${student}: ${rowId === undefined ? "not filled in; could be" : "filled in as"} ${rows}`;
}

export function gradebookLists({
  unmatched,
  missing,
  duplicated,
  toConfirm,
  notes,
}: FilledGradebook): List[] {
  return [
    ["Unmatched: handed in work, but not in the gradebook", unmatched],
    ["Missing: in the gradebook, but handed in nothing", missing],
    ["Duplicated: not filled in, since a row or a name is shared", duplicated],
    [
      'Matched by name alone: check each, and settle it with --confirm "NAME=ID" or "KEY=ID"',
      toConfirm.map(question),
    ],
    ["Notes on the gradebook", notes],
  ];
}
