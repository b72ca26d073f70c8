import type { HandIn } from "../../../src/core/labs/handIn.ts";
import type { Database } from "../../../src/server/db/tables.ts";
import type { AttemptOutcome } from "../../../src/server/grading/attemptTask.ts";

const TOLD = 'isAVowel("A") should return true, but it returned false.';
const FAILED: AttemptOutcome = {
  version: 1,
  verdict: "fail",
  told: TOLD,
  mistake: { key: "same", text: TOLD },
};

/** A failed Check in each of a student's cells, the live grid's dearest case, put straight into the database. */
export async function fillGridRow(
  db: Database,
  assignment_id: string,
  account_id: string,
  work: HandIn["work"],
): Promise<void> {
  const at = new Date().toISOString();
  const checked = { count: 1, checked_count: 1, starts: 0, report: JSON.stringify(FAILED) };
  const best = { best_score: 0, best_count: 1, best_at: at };
  const rows = Object.entries(work).map(([exercise, { source }]) => ({
    assignment_id,
    account_id,
    exercise,
    source,
    sent_at: at,
    ...checked,
    ...best,
  }));
  await db.insertInto("attempts").values(rows).execute();
}
