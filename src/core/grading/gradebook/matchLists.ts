/** Everyone whom the instructor should look at before importing. */
import { listed } from "../../base/words.ts";
import { labelOf } from "../reports/wording.ts";
import type { Student } from "../submission.ts";
import { isCanvasAnonymous, type Match, type Matching } from "./match.ts";
import type { Person } from "./people.ts";

/** A student who is known only by name. */
export interface ToConfirm {
  /** The student's key. */
  student: string;
  name: string;
  /** The row that was filled in with their mark, if one was. */
  rowId?: string;
  candidates: { rowId: string; name: string }[];
}

export interface MatchLists {
  /** They handed in work, and no row was found for it. */
  unmatched: string[];
  /** They have a row, and handed in nothing. */
  missing: string[];
  /** They fit several rows, and none was filled in. Where another student fits too, the row is in `sharing` instead. */
  duplicated: string[];
  /** Rows that could be, or are said to be, those of several students, given by their keys. None was filled in. */
  sharing: { rowId: string; name: string; students: string[] }[];
  toConfirm: ToConfirm[];
  /** What the instructor chose for each, which may have been at an earlier visit. */
  byHand: string[];
  /** Each group, with its members. */
  groups: string[];
}

export const CANVAS_TEST_STUDENT = /^(Student,? Test|Test Student)$/i;

/** Only an anonymous Moodle worksheet has rows with no name. */
export function rowLabel({ name, id }: { name: string; id: string }): string {
  return labelOf({ name: name || `Participant ${id}`, id });
}

export function studentLabel({ name, lmsId }: Student): string {
  return labelOf({ name, id: lmsId });
}

/** The rows that no student could have. */
export function unclaimedIn({ people, matches }: Matching): Person[] {
  const claimed = new Set(matches.flatMap(({ candidates }) => candidates));
  return people.filter((person) => !claimed.has(person) && !CANVAS_TEST_STUDENT.test(person.name));
}

/** `hasWork` says that the LMS itself has work for a row. */
export function matchLists(
  matching: Matching,
  isFilled: (person: Person) => boolean,
  hasWork: (person: Person) => boolean,
): MatchLists {
  const { matches, shared } = matching;
  const labels = (some: Match[]): string[] => some.map(({ student }) => studentLabel(student));
  const rowsOf = (how: Match["by"]): string[] =>
    matches
      .filter(({ by }) => by === how)
      .map(({ student, candidates }) => `${student.name}: ${listed(candidates.map(rowLabel)) || "no row"}`);
  const rowless = matches.filter(({ candidates }) => candidates.length === 0);
  const named = rowless.filter(({ student }) => !isCanvasAnonymous(student));
  const sharers = new Set(shared.flatMap(({ students }) => students));
  return {
    unmatched: labels(named.filter(({ by }) => by !== "instructor")),
    // Anonymous work could be that of any row.
    missing: unclaimedIn(matching)
      .filter((person) => named.length === rowless.length && !hasWork(person))
      .map(rowLabel),
    duplicated: labels(
      matches.filter((one) => one.candidates.length > one.claimed.length && !sharers.has(one.student)),
    ),
    sharing: shared.map(({ person, students }) => ({
      rowId: person.id,
      name: person.name,
      students: students.map(({ key }) => key),
    })),
    byHand: rowsOf("instructor"),
    groups: rowsOf("group"),
    toConfirm: matches
      .filter(({ by, candidates }) => by === "name" && candidates.length > 0)
      .map(({ student, rows, candidates }) => ({
        student: student.key,
        name: student.name,
        rowId: rows.find(isFilled)?.id,
        candidates: candidates.map(({ id, name }) => ({ rowId: id, name })),
      })),
  };
}
