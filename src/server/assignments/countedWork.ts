/** The work that counts for a student, with its verdicts. */
import { groupBy } from "../../core/base/collections.ts";
import { arrivalAt } from "../../core/grading/lateness.ts";
import type { StudentResult } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Database, Tables } from "../db/tables.ts";
import { type Graded, unmarked } from "../grading/graded.ts";
import type { Counted } from "./counting.ts";

export const STALE = "It was graded with other tests than the server has now. Regrade to use these.";

const STORED = ["id", "work", "graded", "round", "graded_round"] as const;
type StoredHandIn = Pick<Tables["hand_ins"], (typeof STORED)[number]>;
export type StoredHandIns = ReadonlyMap<string, StoredHandIn>;

type Part = Pick<StudentResult, "work" | "waiting" | "remarks">;

/** By id. */
export async function readHandIns(db: Database, ids: readonly string[]): Promise<StoredHandIns> {
  const query = db.selectFrom("hand_ins").select(STORED);
  const rows = ids.length === 0 ? [] : await query.where("id", "in", [...new Set(ids)]).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** What one hand-in gives, for these exercises. */
function partOf(lab: Lab, row: StoredHandIn, ids: string[], versions?: ReadonlyMap<string, string>): Part {
  const only = (work: Part["work"]): Part["work"] =>
    Object.fromEntries(Object.entries(work).filter(([id]) => ids.includes(id)));
  const graded: Graded | undefined = row.graded ? JSON.parse(row.graded) : undefined;
  // An exercise that has just joined the lab waits too, and is not missing.
  if (!graded || ids.some((id) => !graded.work[id])) {
    const work = only(unmarked(lab, JSON.parse(row.work), "It has not been graded yet."));
    return { work, waiting: true, remarks: [] };
  }
  const unused = Object.keys(graded.work).filter((id) => !ids.includes(id));
  const isStale = versions && ids.some((id) => graded.tests[id] && graded.tests[id] !== versions.get(id));
  return {
    work: only(graded.work),
    remarks: [
      ...graded.remarks.filter((remark) => !unused.some((id) => remark.startsWith(`${id}: `))),
      ...(isStale && row.graded_round === row.round ? [STALE] : []),
    ],
  };
}

/** With `versions`, each exercise's present `testsVersion`, it remarks on a verdict from other tests. */
export function countedWork(
  lab: Lab,
  { arrivedAt, files }: Counted,
  stored: StoredHandIns,
  versions?: ReadonlyMap<string, string>,
): Part & Pick<StudentResult, "arrival"> {
  const parts = [...groupBy(Object.keys(files), (id) => stored.get(files[id]?.handIn ?? ""))].flatMap(
    ([row, ids]) => (row ? partOf(lab, row, ids, versions) : []),
  );
  return {
    arrival: arrivalAt(arrivedAt, lab),
    work: Object.assign({}, ...parts.map(({ work }) => work)),
    ...(parts.some(({ waiting }) => waiting) && { waiting: true }),
    remarks: [...new Set(parts.flatMap(({ remarks }) => remarks))],
  };
}
