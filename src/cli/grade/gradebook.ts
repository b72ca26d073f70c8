import { counted } from "../../core/base/words.ts";
import { type FilledGradebook, fillGradebook } from "../../core/grading/gradebook/fill.ts";
import type { Confirmed } from "../../core/grading/gradebook/match.ts";
import type { Gradebook } from "../../core/grading/gradebook/read.ts";
import { withRoster } from "../../core/grading/gradebook/roster.ts";
import { withMatchesMerged } from "../../core/grading/gradebook/sameStudent.ts";
import { filledLists, MOODLE_IMPORT, nameMatchText } from "../../core/grading/gradebook/wording.ts";
import type { List } from "../../core/grading/reports/lists.ts";
import { allRows, type Results } from "../../core/grading/results.ts";
import type { GradeOptions } from "./inputs.ts";
import { namedStudent, sidesOf } from "./namedStudent.ts";

/** The earlier matches and each `--confirm STUDENT=ID`, by the student's key. A student who is named twice has both rows. */
function confirmedIn({ lms }: Gradebook, { students, matches }: Results, options: GradeOptions): Confirmed {
  const rows = new Map<string, string[]>();
  for (const match of options.confirm ?? []) {
    const flag = `--confirm ${match}`;
    const [who, rowId] = sidesOf(flag, match, "Nia Okafor=20260091");
    const { key } = namedStudent(flag, who, students).student;
    rows.set(key, [...(rows.get(key) ?? []), rowId]);
  }
  return { ...matches?.[lms], ...Object.fromEntries(rows) };
}

/** The results with all that the gradebook and `--confirm` say of who is who, and of times and extensions. */
export function withGradebook(book: Gradebook, results: Results, options: GradeOptions): Results {
  const named = withRoster(results, book, options);
  return withMatchesMerged(named, book, { ...options, confirmed: confirmedIn(book, named, options) });
}

/** Keeps the matches in the results, so that a group's members are not left out of the next import. */
export function withMatches(book: Gradebook, results: Results, options: GradeOptions): Results {
  const keys = new Set(allRows(results).map(({ student }) => student.key));
  const all = Object.entries(confirmedIn(book, results, options));
  if (all.length === 0) return results;
  return {
    ...results,
    matches: { ...results.matches, [book.lms]: Object.fromEntries(all.filter(([key]) => keys.has(key))) },
  };
}

export function fill(book: Gradebook, results: Results, options: GradeOptions): FilledGradebook {
  return fillGradebook(book, results, { ...options, confirmed: results.matches?.[book.lms] });
}

export function gradebookLists(filled: FilledGradebook, results: Results): List[] {
  return filledLists(filled, results, [
    'Matched by name alone: check each, and settle it with --confirm "NAME=ID" or "KEY=ID"',
    filled.toConfirm.map((one) => `${one.name}, key ${one.student}: ${nameMatchText(one)}`),
  ]);
}

export function matchingAdvice(filled: FilledGradebook): string[] {
  const needsAdvice = filled.sharing.length > 0 || filled.notes.some((note) => note.includes("by hand"));
  const advice = [
    'To match work by hand, --confirm "NAME=ID" gives it that row. Repeat it to give it several.',
    "If that row is already another student's, the work becomes one of their attempts.",
    '--confirm "NAME=" gives it to nobody.\n',
  ];
  return needsAdvice ? advice : [];
}

/** What to do with the file at `path`. */
export function importLine({ filled, column, lms }: FilledGradebook, path: string): string {
  if (filled === 0)
    return `There is nothing to import: no mark went into “${column}”. The lists above say why.`;
  const ready = `${path} is ready to import, with ${counted(filled, "mark")} in “${column}”.`;
  return lms === "moodle" ? `${ready}\n${MOODLE_IMPORT}` : ready;
}
