/** Who is in a gradebook. */

import { cellAt, indexOfHeader, type Row } from "../../base/csvTable.ts";
import { InputError } from "../../base/inputError.ts";
import { columnOf } from "./columns.ts";
import type { Gradebook } from "./read.ts";
import { isBlindWorksheet } from "./worksheet.ts";

export interface Person {
  id: string;
  /** Empty under anonymous marking. */
  name: string;
  row: Row;
}

export function nameReader(book: Gradebook): (row: Row) => string {
  const { headers, lms } = book;
  const first = indexOfHeader(headers, "First Name", "FirstName");
  const last = indexOfHeader(headers, "Last Name", "LastName");
  const usual = indexOfHeader(headers, "Student", "Full name");
  const whole = usual < 0 && lms === "moodle" && !isBlindWorksheet(book) ? 1 : usual;
  return (row) => cellAt(row, whole) || `${cellAt(row, first)} ${cellAt(row, last)}`.trim();
}

export function peopleIn(book: Gradebook, idColumn?: string): Person[] {
  const { lms, format, fileName } = book;
  const named = idColumn ? [columnOf(book, idColumn)] : format.ids.map((id) => columnOf(book, undefined, id));
  const columns = lms === "moodle" ? named.map((column) => Math.max(column, 0)) : named;
  if (columns.every((column) => column < 0))
    throw new InputError(
      `${fileName} needs the column ${format.ids.join(" or ")}. Export it again with that.`,
    );
  const nameIn = nameReader(book);
  return book.rows.flatMap((row) => {
    const cell = columns.map((column) => cellAt(row, column).replace(/^#/, "")).find(Boolean) ?? "";
    const id = lms === "moodle" ? (/\d+$/.exec(cell)?.[0] ?? cell) : cell;
    return id ? [{ id, name: nameIn(row), row }] : [];
  });
}
