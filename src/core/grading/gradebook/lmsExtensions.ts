/** The deadlines that students were given in the LMS. Only Moodle's export has them. */

import { cellAt, indexOfHeader } from "../../base/csvTable.ts";
import type { Extension } from "../../labs/lab.ts";
import type { NamedColumns } from "./columns.ts";
import { CLOCK, readMoodleTime } from "./moodleTime.ts";
import { type Person, peopleIn } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { detailColumns, valuesIn } from "./worksheet.ts";

export interface Deadline {
  person: Person;
  written: string;
  /** Absent if it cannot be read. */
  at?: string;
}

/** What stands between the parts of a status, and between a label and its date. */
const BOUNDARY = /\n| - |:\s|：/;
const YEAR = /\p{Nd}{4}/u;

/** In any language, the only date in a status is that of an extension, and it comes last. */
function dateInStatus(cell: string): string | undefined {
  const parts = cell.replace(/[\s-]+$/, "").split(BOUNDARY);
  if (parts.length < 2 || !(CLOCK.test(cell) || /extension granted/i.test(cell))) return undefined;
  return parts.slice(parts.findLastIndex((part) => YEAR.test(part))).join(" ");
}

function dueColumns(book: Gradebook, details: number[]): number[] {
  const usual = ["Due date", "Extension due date"].map((header) => indexOfHeader(book.headers, header));
  if (indexOfHeader(book.headers, "Identifier") >= 0) return usual.filter((column) => column >= 0);
  const hasOnlyDates = (column: number): boolean =>
    details.includes(column) &&
    valuesIn(book, column).every((cell) => CLOCK.test(cell) && !dateInStatus(cell));
  // The due date is between the opening date and the cut-off date, either of which may be blank.
  const due = details.find(
    (column) => [-1, 0, 1].every((step) => hasOnlyDates(column + step)) && valuesIn(book, column).length > 0,
  );
  return due === undefined ? [] : [due];
}

export function deadlinesIn(book: Gradebook, people: Person[], named: NamedColumns): Deadline[] {
  if (book.lms !== "moodle") return [];
  const details = detailColumns(book, named);
  const dates = dueColumns(book, details);
  return people.flatMap((person) =>
    [
      ...details.map((column) => dateInStatus(cellAt(person.row, column))),
      ...dates.map((column) => cellAt(person.row, column)),
    ].flatMap((written) =>
      written && written !== "-"
        ? { person, written, at: readMoodleTime(written)?.slice(0, "2026-11-03T23:59".length) }
        : [],
    ),
  );
}

/**
 * Each row's latest deadline, with the row's id as the `student`. A "Due date" column has one for everyone, so some may
 * be no later than the lab's. A date that cannot be read is among the notes of `fillGradebook`.
 */
export function lmsExtensions(book: Gradebook, named: NamedColumns = {}): Extension[] {
  const latest = new Map<string, string>();
  for (const { person, at } of deadlinesIn(book, peopleIn(book, named.idColumn), named))
    if (at && at > (latest.get(person.id) ?? "")) latest.set(person.id, at);
  return [...latest].map(([student, at]) => ({ student, at }));
}
