/** Finds the columns to read and to fill in. */

import { cellAt, indexOfHeader, numberIn, plain, type Row } from "../../base/csvTable.ts";
import { defined } from "../../base/defined.ts";
import { InputError } from "../../base/inputError.ts";
import type { Gradebook } from "./read.ts";

/** Headers that the instructor names, where the usual ones are not there. */
export interface NamedColumns {
  column?: string;
  commentColumn?: string;
  idColumn?: string;
  /** Moodle's "Last modified (submission)". */
  timeColumn?: string;
}

const quoted = (headers: string[]): string => headers.map((header) => `"${header}"`).join(", ");

/** The column that was named, which must be there, or else one of the usual ones, or -1. */
export function columnOf(book: Gradebook, named: string | undefined, ...usual: string[]): number {
  if (!named) return indexOfHeader(book.headers, ...usual);
  const index = indexOfHeader(book.headers, named);
  if (index >= 0) return index;
  throw new InputError(`${book.fileName} has no column "${named}". Its columns are ${quoted(book.headers)}.`);
}

export function gradeColumn(book: Gradebook, labTitle: string, named?: string): number {
  const { fileName, columns, format } = book;
  const wanted = named || (book.lms === "moodle" ? "Grade" : labTitle);
  const titleOf = (header: string): string => format.gradeHeader.exec(header)?.groups?.title ?? "";
  const [found, ...others] = columns.filter((header) =>
    [header, titleOf(header)].map(plain).includes(plain(wanted)),
  );
  if (found !== undefined && others.length === 0) return book.headers.indexOf(found);
  if (found !== undefined) {
    throw new InputError(
      `${fileName} has more than one column for "${wanted}". Name the one to fill in: ${quoted([found, ...others])}.`,
    );
  }
  const advice = columns.length
    ? `Name the one to fill in: ${quoted(columns)}.`
    : `Add the assignment in ${format.title} and export again. Its columns are ${quoted(book.headers)}.`;
  throw new InputError(`${fileName} has no grade column called "${wanted}". ${advice}`);
}

/** What a column is marked out of in the LMS, if the export says. */
export function pointsOf(book: Gradebook, column: number): number | undefined {
  const { lms, headers, rows, format } = book;
  if (lms === "canvas") {
    const row = rows.find(({ cells }) => cells.map(plain).includes("points possible"));
    return numberIn(cellAt(row, column));
  }
  if (lms === "moodle") {
    const usual = indexOfHeader(headers, "Maximum Grade");
    // In every language, it comes straight after the grade.
    const at = usual >= 0 ? usual : column + 1;
    return rows.map((row) => numberIn(cellAt(row, at))).find(Boolean);
  }
  return numberIn(
    format.gradeHeader.exec(defined(headers[column], "the grade column"))?.groups?.points ?? "",
  );
}

export function decimalMarkOf({ rows, delimiter }: Gradebook, column: number): string {
  const markIn = (cells: (row: Row) => string[]): string | undefined =>
    rows
      .flatMap(cells)
      .find((cell) => /^\d+[.,]\d+$/.test(cell))
      ?.replace(/\d/g, "");
  const nearby = markIn((row) => [cellAt(row, column), cellAt(row, column + 1)]);
  return nearby ?? markIn((row) => row.cells) ?? (delimiter === ";" ? "," : ".");
}
