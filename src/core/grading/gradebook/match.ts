/** Joins students to the gradebook's rows: on an id where there is one, and never by a guess between namesakes. */

import { groupBy } from "../../base/collections.ts";
import { plain } from "../../base/csvTable.ts";
import { wordsIn } from "../../base/words.ts";
import type { Student } from "../submission.ts";
import type { NamedColumns } from "./columns.ts";
import { groupsIn } from "./groups.ts";
import { type Person, peopleIn } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { isBlindWorksheet } from "./worksheet.ts";

/** The id of a row, or of several, by a student's key. With no id, or an empty one, no row is theirs. */
export type Confirmed = Record<string, string | string[]>;

export interface MatchOptions extends NamedColumns {
  confirmed?: Confirmed;
}

export interface Match {
  student: Student;
  by: "id" | "group" | "name" | "instructor";
  /** The rows that could be this student's. */
  candidates: Person[];
  /** Those that are, as far as this student goes. */
  claimed: Person[];
  /** Those of them that could be no one else's. */
  rows: Person[];
}

export interface Matching {
  people: Person[];
  /** In the order of the students. */
  matches: Match[];
  /** The rows that more than one student could have. */
  shared: { person: Person; students: Student[] }[];
}

export function confirmedIds(choice: string | string[] = []): string[] {
  return [...new Set([choice].flat())].filter(Boolean);
}

/** Its id is one that Canvas made up, and is in no gradebook. Released gradings have only the name to show it. */
export function isCanvasAnonymous({ lms, lmsId, name, anonymous }: Student): boolean {
  return lms === "canvas" && (anonymous || name === `Anonymous ${lmsId}`);
}

/** The same for "Okafor, Nia" and "nia okafor". */
function nameKey(name: string): string {
  const words = wordsIn(plain(name).replace(/['’]/g, ""));
  return words.sort().join(" ");
}

/** Each list holds the rival rows for one place, so only a list of one is claimed. */
function matchOf(student: Student, by: Match["by"], places: (Person[] | undefined)[]): Match {
  const found = places.filter((rivals) => rivals !== undefined);
  const claimed = found.filter(({ length }) => length === 1).flat();
  return { student, by, candidates: [...new Set(found.flat())], claimed, rows: [] };
}

export function matchStudents(book: Gradebook, students: Student[], options: MatchOptions = {}): Matching {
  const listed = peopleIn(book, options.idColumn);
  // Moodle shows some staff the names even under anonymous marking.
  const isBlind =
    book.lms === "moodle" &&
    (isBlindWorksheet(book) || students.some(({ lms, anonymous }) => lms === "moodle" && anonymous));
  const people = isBlind ? listed.map((person) => ({ ...person, name: "" })) : listed;
  const byId = groupBy(people, ({ id }) => plain(id));
  const byName = groupBy(people, ({ name }) => nameKey(name));
  byName.delete("");
  const groups = groupsIn(book, people, students, options);
  const choices = new Map(Object.entries(options.confirmed ?? {}));

  function inMoodle(student: Student): Match {
    const [group, ...alike] = groups.calledLike(student);
    if (group)
      return matchOf(
        student,
        "group",
        alike.length > 0 ? [[group, ...alike].flat()] : group.map((one) => [one]),
      );
    const own = byId.get(student.lmsId ?? "")?.filter((person) => groups.isOwnRow(student, person));
    return matchOf(student, "id", [own]);
  }

  const matches = students.map((student): Match => {
    const { key, lms, lmsId = "", name } = student;
    if (choices.has(key)) {
      const places = confirmedIds(choices.get(key)).map((id) => byId.get(plain(id)));
      return matchOf(student, "instructor", places);
    }
    if (isCanvasAnonymous(student)) return matchOf(student, "id", []);
    if (lms === "moodle" && book.lms === "moodle") return inMoodle(student);
    const withId = byId.get(plain(lmsId));
    // The number in a Brightspace download is not one that its gradebook has.
    if (lmsId && lms === book.lms && lms !== "brightspace") return matchOf(student, "id", [withId]);
    // A classroom's roster does not say which LMS its ids are from, so an id that is in no row leaves the name to go by.
    if (withId && !lms) return matchOf(student, "id", [withId]);
    return matchOf(student, "name", [byName.get(nameKey(name))]);
  });

  const claims = matches.flatMap(({ student, candidates }) =>
    candidates.map((person) => ({ person, student })),
  );
  const shared = [...groupBy(claims, ({ person }) => String(person.row.number)).values()]
    .filter(({ length }) => length > 1)
    .map((rivals) => ({ person: rivals[0].person, students: rivals.map(({ student }) => student) }));
  const isShared = new Set(shared.map(({ person }) => person));
  for (const match of matches) match.rows = match.claimed.filter((person) => !isShared.has(person));
  return { people, matches, shared };
}
