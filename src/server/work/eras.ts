/** A restore starts a new run of revisions, so that none that was lost with the old database is given out again. */
import { sql } from "kysely";
import type { Database } from "../db/tables.ts";

/** More saves than a student can make. A 32-bit revision has room for 200 restores. */
const ERA = 10_000_000;

export async function startNewEra(db: Database): Promise<void> {
  const era = sql.lit(ERA);
  await db
    .updateTable("accounts")
    .set({ work_revision: sql<number>`(work_revision / ${era} + 1) * ${era}` })
    .execute();
}

/** Whether a browser that has seen up to `since` may hold work that the database has lost. */
export function isFromBeforeRestore(since: number, revision: number): boolean {
  return since > revision || (since > 0 && Math.floor(since / ERA) < Math.floor(revision / ERA));
}
