/** Who is in a class, from an LMS's export, a spreadsheet or a list of names. */

import { groupBy } from "../../base/collections.ts";
import { plain } from "../../base/csvTable.ts";
import { InputError } from "../../base/inputError.ts";
import { unwrapped } from "../../base/pasted.ts";
import { decodeFile } from "../../base/text.ts";
import { CANVAS_TEST_STUDENT } from "../gradebook/matchLists.ts";
import { nameReader, peopleIn } from "../gradebook/people.ts";
import { readGradebook } from "../gradebook/read.ts";
import { CLASSROOM_LIMITS } from "./limits.ts";
import { type Listed, namesIn } from "./nameTable.ts";

export interface ClassList {
  students: { name: string; lmsId?: string }[];
  /** Sentences for the instructor, about each row that was left out or changed. */
  notes: string[];
}

/** Undefined for anything else, such as a teacher's own sheet that happens to have a Username column. */
function fromLms(bytes: Uint8Array, fileName: string): Listed[] | undefined {
  try {
    const book = readGradebook(bytes, fileName);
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

/** A name is how a student signs in, so no two can be the same. */
function withoutNamesakes(listed: Listed[]): ClassList {
  const notes: string[] = [];
  const students = [...groupBy(listed, ({ name }) => plain(name)).values()].flatMap((rows) => {
    const people = [...groupBy(rows, ({ id }) => id).values()].map(([first]) => first);
    const name = rows[0].name;
    if (people.length > 1)
      notes.push(`${people.length} students are called ${name}, so their ids are added.`);
    else if (rows.length > 1)
      notes.push(`${name} is listed ${rows.length} times, and is added once. For namesakes, add an initial.`);
    return people.map(({ name, id }) => ({
      name: people.length > 1 && id ? `${name} (${id})` : name,
      ...(id && { lmsId: id }),
    }));
  });
  return { students, notes };
}

export function readClassList(bytes: Uint8Array, fileName: string): ClassList {
  const { text } = decodeFile(bytes, fileName, "If it is a workbook or an archive, save it as CSV.");
  const rows = (fromLms(bytes, fileName) ?? namesIn(unwrapped(text), fileName)).map((row) => ({
    ...row,
    name: row.name
      .normalize()
      .replace(/[\u200B\uFEFF]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  }));
  const named = rows.filter(({ name }) => name);
  if (named.length === 0) throw new InputError(`${fileName} has no names in it.`);
  const { students: most, name: longest } = CLASSROOM_LIMITS;
  if (named.length > most)
    throw new InputError(`${fileName} has ${named.length} names. A class can have ${most}.`);
  const long = named.find(({ name }) => name.length > longest);
  if (long)
    throw new InputError(`${fileName}, row ${long.row}: a name can have ${longest} characters at most.`);
  const { students, notes } = withoutNamesakes(named);
  const nameless = rows.filter(({ name, id }) => id && !name);
  return {
    students,
    notes: [...nameless.map(({ row }) => `Row ${row} has no name, and is left out.`), ...notes],
  };
}
