/** Joins students to the gradebook's rows: on an id where there is one, and never by a guess between namesakes. */

import { groupBy } from "../../base/collections.ts";
import { cellAt, indexOfHeader, plain, type Row } from "../../base/csvTable.ts";
import { defined } from "../../base/defined.ts";
import { InputError } from "../../base/inputError.ts";
import { wordsIn } from "../../base/words.ts";
import type { Student } from "../submission.ts";
import { columnOf } from "./columns.ts";
import type { Gradebook } from "./read.ts";

export interface Person {
  id: string;
  name: string;
  row: Row;
}

export interface Match {
  student: Student;
  by: "id" | "name" | "instructor";
  /** The rows that could be this student's. */
  candidates: Person[];
  /** The row that is theirs and no one else's. */
  person?: Person;
}

export function nameReader({ headers, lms }: Gradebook): (row: Row) => string {
  const first = indexOfHeader(headers, "First Name", "FirstName");
  const last = indexOfHeader(headers, "Last Name", "LastName");
  const usual = indexOfHeader(headers, "Student", "Full name");
  const whole = usual < 0 && lms === "moodle" ? 1 : usual;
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

/** The same for "Okafor, Nia" and "nia okafor". */
function nameKey(name: string): string {
  const words = wordsIn(plain(name).replace(/['’]/g, ""));
  return words.sort().join(" ");
}

/** `confirmed` gives a row's id by a student's key. An empty id says that no row is theirs. */
export function matchStudents(
  book: Gradebook,
  people: Person[],
  students: Student[],
  confirmed: Record<string, string> = {},
): Match[] {
  const byId = groupBy(people, ({ id }) => plain(id));
  const byName = groupBy(people, ({ name }) => nameKey(name));
  byName.delete("");
  const choices = new Map(Object.entries(confirmed));

  const matches = students.map((student): Match => {
    const choice = choices.get(student.key);
    if (choice !== undefined) return { student, by: "instructor", candidates: byId.get(plain(choice)) ?? [] };
    // The number in a Brightspace download is not one that its gradebook has.
    if (student.lmsId && student.lms === book.lms && book.lms !== "brightspace")
      return { student, by: "id", candidates: byId.get(plain(student.lmsId)) ?? [] };
    // A classroom's roster does not say which LMS its ids are from, so an id that is in no row leaves the name to go by.
    const listed = student.lmsId && !student.lms ? byId.get(plain(student.lmsId)) : undefined;
    if (listed) return { student, by: "id", candidates: listed };
    return { student, by: "name", candidates: byName.get(nameKey(student.name)) ?? [] };
  });

  const single = matches.filter(({ candidates }) => candidates.length === 1);
  const claims = groupBy(single, ({ candidates }) => defined(candidates[0], "a single candidate").id);
  for (const rivals of claims.values()) {
    const certain = rivals.filter(({ by }) => by !== "name");
    const [winner, ...others] = certain.length > 0 ? certain : rivals;
    if (winner && others.length === 0) winner.person = winner.candidates[0];
  }
  return matches;
}
