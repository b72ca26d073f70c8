/** Group work. Moodle names a group's folder as it does a student's, with the group's id where a participant's would be. */

import { groupBy } from "../../base/collections.ts";
import { cellAt, plain } from "../../base/csvTable.ts";
import { wordsIn } from "../../base/words.ts";
import { isParticipant } from "../intake/anonymous.ts";
import { fold } from "../intake/paths.ts";
import { namesDiffer } from "../intake/remarks.ts";
import type { Student } from "../submission.ts";
import type { NamedColumns } from "./columns.ts";
import type { Person } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { detailColumns, groupHeader } from "./worksheet.ts";

export interface Groups {
  /** The members of each group that a folder could be named after. */
  calledLike(student: Student): Person[][];
  /** Whether the number on a folder is that of this row, and not that of a group or of another assignment's participant. */
  isOwnRow(student: Student, person: Person): boolean;
}

/** A folder's name lacks some punctuation. The dots and hyphens stay, and tell Team 1.1 from Team 11. */
const folderKey = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/&amp;|[\s_&<>"`|':\\/*?]/g, "");

export function groupsIn(
  book: Gradebook,
  people: Person[],
  students: Student[],
  named: NamedColumns,
): Groups {
  const folders = students.filter(({ lms }) => lms === "moodle");
  const ids = new Set(folders.map(({ lmsId }) => lmsId));
  const unnamed = new Set(folders.map(({ name }) => folderKey(name)));
  for (const { name } of people) unnamed.delete(folderKey(name));
  const holdsFolders = (at: number): boolean =>
    people.some(({ row }) => unnamed.has(folderKey(cellAt(row, at))));
  // Under a header that is not known, the groups are in the last column before the grade, or the one before the marker's.
  const column =
    groupHeader(book) >= 0
      ? groupHeader(book)
      : (detailColumns(book, named).slice(-2).find(holdsFolders) ?? -1);
  const groupOf = ({ row }: Person): string => plain(cellAt(row, column));
  const members = groupBy(people.filter(groupOf), groupOf);
  const byFolder = groupBy(members.values(), ([first]) => folderKey(groupOf(first)));

  return {
    calledLike: ({ name }) => byFolder.get(folderKey(name)) ?? [],
    isOwnRow({ name }, person) {
      if (isParticipant(name)) return true;
      if (column < 0) return !person.name || !namesDiffer(name, person.name);
      // Older Moodles give every member a folder, called `<group>-<name>`.
      if (fold(name) === fold(groupOf(person) + person.name)) return true;
      const team = members.get(groupOf(person)) ?? [];
      return fold(name) === fold(person.name) && team.every(({ id }) => ids.has(id));
    },
  };
}

/** Canvas gives a group's work the group's name and the id of one member. It runs the words of a name together. */
export function mayBeCanvasGroup({ lms, name }: Student, person: Person): boolean {
  const isTheirs = wordsIn(person.name).every((word) => fold(name).includes(fold(word)));
  return lms === "canvas" && /\p{L}/u.test(name) && !isTheirs;
}
