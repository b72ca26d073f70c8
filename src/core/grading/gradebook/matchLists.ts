/** Everyone whom the instructor should look at before importing. */
import type { Match, Person } from "./match.ts";

/** A student who is known only by name. */
export interface ToConfirm {
  /** The student's key. */
  student: string;
  name: string;
  /** The row that was filled in. There is none where the name could be more than one person's. */
  rowId?: string;
  candidates: { rowId: string; name: string }[];
}

export interface MatchLists {
  /** They handed in work, and have no row. */
  unmatched: string[];
  /** They have a row, and handed in nothing. */
  missing: string[];
  /** They fit several rows, or share one with another submission. None of them was filled in. */
  duplicated: string[];
  toConfirm: ToConfirm[];
  /** What the instructor chose for each, which may have been at an earlier visit. */
  byHand: string[];
}

export const CANVAS_TEST_STUDENT = /^(Student,? Test|Test Student)$/i;

export function labelOf({ name, id }: { name: string; id?: string }): string {
  return name && id && name !== id ? `${name} (${id})` : name || (id ?? "");
}

export function matchLists(people: Person[], matches: Match[]): MatchLists {
  const labels = (some: Match[]): string[] =>
    some.map(({ student }) => labelOf({ name: student.name, id: student.lmsId }));
  const found = matches.filter(({ candidates }) => candidates.length > 0);
  const claimed = new Set(found.flatMap(({ candidates }) => candidates));
  return {
    unmatched: labels(matches.filter(({ candidates }) => candidates.length === 0)),
    missing: people
      .filter((person) => !claimed.has(person) && !CANVAS_TEST_STUDENT.test(person.name))
      .map(labelOf),
    duplicated: labels(found.filter(({ person }) => !person)),
    byHand: matches
      .filter(({ by }) => by === "instructor")
      .map(({ student, candidates: [row] }) => `${student.name}: ${row ? labelOf(row) : "no row"}`),
    toConfirm: found
      .filter(({ by }) => by === "name")
      .map(({ student, person, candidates }) => ({
        student: student.key,
        name: student.name,
        rowId: person?.id,
        candidates: candidates.map(({ id, name }) => ({ rowId: id, name })),
      })),
  };
}
