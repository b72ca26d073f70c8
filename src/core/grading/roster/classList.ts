/** Who is in a class, from an LMS's export, a spreadsheet or a list of names. */

import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/inputError.ts";
import { unwrapped } from "../../base/pasted.ts";
import { listed as inWords } from "../../base/words.ts";
import { CANVAS_TEST_STUDENT } from "../gradebook/matchLists.ts";
import { nameReader, peopleIn } from "../gradebook/people.ts";
import { readGradebook } from "../gradebook/read.ts";
import { CLASSROOM_LIMITS } from "./limits.ts";
import { personKey } from "./names.ts";
import { type Listed, namesIn } from "./nameTable.ts";

export interface ClassList {
  /** A row that `isDoubtful` may be a title or a total. */
  students: { name: string; lmsId?: string; isDoubtful?: true }[];
  /** Sentences for the instructor, about each row that was left out or changed. */
  notes: string[];
}

/** Documents that are text inside, and whose markup would pass for names. */
const DOCUMENTS: [start: RegExp, kind: string][] = [
  [/^\s*\{\\rtf/, "rich text (RTF)"],
  [/^\s*%PDF/, "a PDF"],
  [/^\s*<(!doctype|\?xml|html|head|meta|table)\b/i, "a web page or XML"],
];
/** As in 2.02601E+11. */
const ROUNDED_ID = /^\d([.,]\d+)?E\+\d+$/i;
const LIKE_A_HEADING =
  /[\d:@]|\b(class|course|roster|list|students?|names|section|group|period|attendance|total)\b/i;

/** Undefined for anything else, such as a teacher's own sheet that happens to have a Username column. */
function fromLms(text: string, fileName: string): Listed[] | undefined {
  try {
    const book = readGradebook(new TextEncoder().encode(text), fileName);
    const nameIn = nameReader(book);
    const ids = new Map(peopleIn(book).map(({ row, id }) => [row, id]));
    const people = book.rows
      .map((row) => ({ row, name: nameIn(row), id: ids.get(row) ?? "" }))
      .filter(({ name }) => !CANVAS_TEST_STUDENT.test(name) && !/^Points Possible$/i.test(name));
    if (!people.some(({ name }) => name)) return undefined;
    // Moodle numbers its participants anew for each assignment.
    return people.map(({ id, name, row }) => ({
      name,
      id: book.lms === "moodle" ? "" : id,
      row: row.number,
    }));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Marks go by id, so an id that two names share is given to neither. */
function withoutSharedIds(listed: Listed[], notes: string[]): Listed[] {
  const shared = new Set<string>();
  for (const [id, rows] of groupBy(listed, ({ id }) => id)) {
    if (!id || new Set(rows.map(personKey)).size === 1) continue;
    shared.add(id);
    const names = inWords(rows.map(({ name, row }) => `${name} (row ${row})`));
    notes.push(`${names} have the same id, ${id}, so they are listed without it.`);
  }
  return listed.map((row) => (shared.has(row.id) ? { ...row, id: "" } : row));
}

/** A title or a total has no id, and is unlike most of the rows. */
function headingsIn(listed: Listed[]): Set<Listed> {
  const unlike = listed.filter(({ name, id }) => !id && LIKE_A_HEADING.test(name));
  const headings = new Set(unlike.length <= listed.length / 2 ? unlike : []);
  const [first, second, third] = listed;
  const standsApart = first && second && third && second.row - first.row > third.row - second.row;
  return standsApart && !first.id ? headings.add(first) : headings;
}

/** A name is how a student signs in, so no two can be the same. */
function withoutNamesakes(listed: Listed[], headings: Set<string>, notes: string[]): ClassList["students"] {
  return [...groupBy(listed, personKey).values()].flatMap((rows) => {
    const people = [...groupBy(rows, ({ id }) => id).values()].map(([first]) => first);
    const name = rows[0].name;
    if (people.length > 1)
      notes.push(`${people.length} students are called ${name}, so their ids are added.`);
    else if (rows.length > 1)
      notes.push(`${name} is listed ${rows.length} times, and is added once. For namesakes, add an initial.`);
    return people.map(({ name, id }) => ({
      name: people.length > 1 && id ? `${name} (${id})` : name,
      ...(id && { lmsId: id }),
      ...(headings.has(name) && { isDoubtful: true as const }),
    }));
  });
}

function checkRows(named: Listed[], fileName: string): void {
  if (named.length === 0) throw new InputError(`${fileName} has no names in it.`);
  const { students: most, name: longest } = CLASSROOM_LIMITS;
  if (named.length > most)
    throw new InputError(`${fileName} has ${named.length} names. A class can have ${most}.`);
  for (const { name, id, row } of named) {
    if (name.length > longest)
      throw new InputError(`${fileName}, row ${row}: a name can have ${longest} characters at most.`);
    if (ROUNDED_ID.test(id))
      throw new InputError(
        `${fileName}, row ${row}: a spreadsheet has rounded the id to ${id}, and its last digits are lost. Use the file as it was first exported, or format the ids as whole numbers before you save it.`,
      );
  }
}

export function readClassList(text: string, fileName: string): ClassList {
  const kind = DOCUMENTS.find(([start]) => start.test(text))?.[1];
  if (kind)
    throw new InputError(
      `${fileName} is ${kind}. Save it as CSV or plain text, or copy the names and paste them.`,
    );
  const rows = (fromLms(text, fileName) ?? namesIn(unwrapped(text), fileName)).map((row) => ({
    ...row,
    name: row.name
      .normalize()
      .replace(/[\u200B\uFEFF]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  }));
  const named = rows.filter(({ name }) => name);
  checkRows(named, fileName);
  const headings = [...headingsIn(named)];
  const notes = [
    ...rows
      .filter(({ name, id }) => id && !name)
      .map(({ row }) => `Row ${row} has no name, and is left out.`),
    ...headings.map(
      ({ row, name }) => `Row ${row}, “${name}”, may not be a name. Tick it if it is a student.`,
    ),
    ...named
      .filter(({ name }) => name.includes("\uFFFD") || name.includes("?"))
      .map(
        ({ row, name }) =>
          `Row ${row}, “${name}”, has lost a letter. Save the roster as CSV UTF-8, or rename the student later.`,
      ),
  ];
  const students = withoutNamesakes(
    withoutSharedIds(named, notes),
    new Set(headings.map(({ name }) => name)),
    notes,
  );
  return { students, notes };
}
