/** Moodle's grading worksheet. Its headers are in the instructor's language, so a column is also known by its cells. */

import { cellAt, indexOfHeader, plain, type Row } from "../../base/csvTable.ts";
import { columnOf, type NamedColumns } from "./columns.ts";
import { CLOCK } from "./moodleTime.ts";
import type { Gradebook } from "./read.ts";

const STATUS =
  "status statut estado estat stato stan stav tila durum статус состояние ステータス 状態 状态 狀態".split(
    " ",
  );
const GROUP =
  "group gruppe groupe grupo grup gruppo groep grupp grupa skupina ryhmä группа グループ 小组 群組".split(
    " ",
  );
/** How a status starts, as in "Draft (not submitted)". */
const DRAFT =
  /^(draft|entwurf|brouillon|borrador|esborrany|rascunho|bozza|kladwerk|concept|utkast|kladde|черновик|مسودة|草稿|下書き) ?\(/;
/** With fewer, a repeated value may be a namesake. */
const FEWEST_ROWS_TO_TELL = 5;

/** The cells of a column that are not blank. */
export function valuesIn({ rows }: Gradebook, column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter(Boolean);
}

/** Under anonymous marking the status comes straight after the id. Unlike names, statuses repeat. */
export function isBlindWorksheet(book: Gradebook): boolean {
  if (book.lms !== "moodle" || indexOfHeader(book.headers, "Full name") >= 0) return false;
  const status = indexOfHeader(book.headers, ...STATUS);
  if (status >= 0) return status === 1;
  const starts = valuesIn(book, 1).map((cell) => cell.split(/\n| - /)[0]?.trim());
  return starts.length >= FEWEST_ROWS_TO_TELL && new Set(starts).size * 2 <= starts.length;
}

/** The grade is just before the maximum, which is the same number in every row. -1 if there is neither. */
function gradeAt(book: Gradebook, named: NamedColumns): number {
  const found = columnOf(book, named.column, "Grade");
  if (found >= 0) return found;
  return book.headers.findIndex((_, column) => {
    const [maximum = "", ...others] = new Set(valuesIn(book, column + 1));
    const isEverywhere = valuesIn(book, column + 1).length === valuesIn(book, 0).length;
    return /^\d+[.,]\d+$/.test(maximum) && others.length === 0 && isEverywhere;
  });
}

/** The status, and the other columns before the grade: who it is, the dates and the group. No student writes in them. */
export function detailColumns(book: Gradebook, named: NamedColumns): number[] {
  if (book.lms !== "moodle") return [];
  const [grade, status] = [gradeAt(book, named), indexOfHeader(book.headers, ...STATUS)];
  return [...book.headers.keys()].filter((column) => column === status || (column > 0 && column < grade));
}

/** The column of groups under a header that is known, or -1. */
export function groupHeader(book: Gradebook): number {
  return book.lms === "moodle" ? indexOfHeader(book.headers, ...GROUP) : -1;
}

export function isDraft(row: Row, details: number[]): boolean {
  return details.some((column) => DRAFT.test(plain(cellAt(row, column))));
}

/** The column of submission times, which only Moodle has, or -1. */
export function timeColumn(book: Gradebook, named: NamedColumns): number {
  if (book.lms !== "moodle") return -1;
  const found = columnOf(book, named.timeColumn, "Last modified (submission)");
  if (found >= 0 || indexOfHeader(book.headers, "Identifier") >= 0) return found;
  const grade = gradeAt(book, named);
  return book.headers.findIndex((_, column) => {
    const values = grade >= 0 && column > grade + 1 ? valuesIn(book, column) : [];
    return values.length > 0 && values.every((cell) => cell === "-" || CLOCK.test(cell));
  });
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "\n": "<br>",
  " ": "&nbsp;",
};

/** Moodle shows a comment as HTML. No spreadsheet takes `<p>` for a formula. */
export function commentCell(comment: string): string {
  const text = comment.replace(/\r\n?/g, "\n");
  // A space after another, or at the start of a line, may be the indent of some code.
  return `<p>${text.replace(/[&<>\n]|(?<=[\n ]) /g, (character) => ENTITIES[character] ?? character)}</p>`;
}
