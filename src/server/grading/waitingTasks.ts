import type { Database } from "../db/tables.ts";
import { PRIORITY, type QueuedTask } from "./queue.ts";

/** A task for each row that needs grading, in the order of the queue. `most` bounds each kind of task. */
export async function waitingTasks(db: Database, most = Number.MAX_SAFE_INTEGER): Promise<QueuedTask[]> {
  const handIns = await db
    .selectFrom("hand_ins")
    .select(["id", "priority"])
    .whereRef("graded_round", "<", "round")
    .orderBy("priority", "desc")
    .orderBy("received_at")
    .limit(most)
    .execute();
  const attempts = await db
    .selectFrom("attempts")
    .select(["assignment_id as assignment", "account_id as account", "exercise"])
    .whereRef("checked_count", "<", "count")
    .orderBy("sent_at")
    .limit(most)
    .execute();
  return [
    ...handIns.map(({ id, priority }) => ({ task: { kind: "hand-in", id } as const, priority })),
    ...attempts.map((key) => ({ task: { kind: "attempt", ...key } as const, priority: PRIORITY.attempt })),
  ].sort((a, b) => b.priority - a.priority);
}
