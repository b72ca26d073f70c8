/** What `before_regrade` holds: a results file, or a list of them once regrades have overlapped. */
import { isDeepStrictEqual } from "node:util";
import { marksIn } from "../../core/grading/manualMarks.ts";
import type { Results, StudentResult } from "../../core/grading/results.ts";
import { readResults, writeResults } from "../../core/grading/resultsFile.ts";
import type { Assignment, Database } from "../db/tables.ts";

/** The results as a regrade found them. `at` is when, if that is known. */
export interface Snapshot {
  at: string | null;
  results: Results;
}

interface StoredList {
  version: 1;
  snapshots: { at: string | null; file: string }[];
}

export function parseSnapshots(text: string, firstAt: string | null): Snapshot[] {
  const { snapshots = [{ at: firstAt, file: text }] }: Partial<StoredList> = JSON.parse(text);
  return snapshots.map(({ at, file }) => ({
    at,
    results: readResults(file, "The results before the regrade"),
  }));
}

/** Oldest first. The first has the whole class. */
export async function readSnapshots(db: Database, { id }: Assignment): Promise<Snapshot[]> {
  const saved = await db
    .selectFrom("assignments")
    .select(["before_regrade", "regraded_at"])
    .where("id", "=", id)
    .executeTakeFirst();
  return saved?.before_regrade ? parseSnapshots(saved.before_regrade, saved.regraded_at) : [];
}

export const instantOf = ({ arrival }: StudentResult): string | undefined =>
  arrival.kind === "time" ? arrival.instant : undefined;

/** What students and staff decide, and a regrade does not. */
const decidedIn = (row: StudentResult): unknown => [
  instantOf(row),
  marksIn(row.manual),
  JSON.stringify(row.manual.givenFor ?? {}),
];

/** The text to store, with the students added who have handed in or been marked since their last snapshot. */
export function withSnapshot(earlier: Snapshot[], { at, results }: Snapshot): string {
  const known = new Map(
    earlier.flatMap((one) => one.results.students).map((row) => [row.student.key, decidedIn(row)]),
  );
  const students = results.students.filter(
    (row) => !isDeepStrictEqual(known.get(row.student.key), decidedIn(row)),
  );
  const all = students.length > 0 ? [...earlier, { at, results: { ...results, students } }] : earlier;
  const snapshots = all.map((one) => ({ at: one.at, file: writeResults(one.results) }));
  return JSON.stringify({ version: 1, snapshots } satisfies StoredList);
}
