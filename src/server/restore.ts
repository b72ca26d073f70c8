import { copyBackup } from "./db/backup.ts";
import type { Store } from "./db/store.ts";
import type { Database } from "./db/tables.ts";
import { PRIORITY, type Queue } from "./grading/queue.ts";
import { openQueue } from "./grading/start.ts";
import { startNewEra } from "./work/eras.ts";

/** A backup says which rows wait, but does not hold PostgreSQL's queue. */
async function queueWaiting(db: Database, queue: Queue): Promise<void> {
  const handIns = await db
    .selectFrom("hand_ins")
    .select(["id", "priority"])
    .whereRef("graded_round", "<", "round")
    .execute();
  const attempts = await db
    .selectFrom("attempts")
    .select(["assignment_id as assignment", "account_id as account", "exercise"])
    .whereRef("checked_count", "<", "count")
    .execute();
  await queue.add(db, [
    ...handIns.map(({ id, priority }) => ({ task: { kind: "hand-in", id } as const, priority })),
    ...attempts.map((key) => ({ task: { kind: "attempt", ...key } as const, priority: PRIORITY.attempt })),
  ]);
}

export async function restore(file: string, store: Store): Promise<void> {
  const queue = await openQueue(store);
  await copyBackup(file, store, (db) => startNewEra(db).then(() => queueWaiting(db, queue))).finally(
    queue.close,
  );
}
