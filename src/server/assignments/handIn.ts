/** What students send. Each is stored and queued in one transaction, before it is acknowledged. */
import { randomUUID } from "node:crypto";
import { InputError } from "../../core/base/inputError.ts";
import type { HandIn } from "../../core/labs/handIn.ts";
import type { Assignment } from "../db/tables.ts";
import { workDigests } from "../db/workDigests.ts";
import { FLOOD, handInPriority, PRIORITY } from "../grading/queue.ts";
import { digest, labIn } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";

export const MOST_HAND_INS = 100;

export interface Sender {
  assignment: Assignment;
  student: string;
  /** When the whole request had come. */
  at: string;
}

/** Gives the hand-in's id, which is the first one's for a retry. */
export async function storeHandIn(
  { db, queue }: Backend,
  { assignment, student, at }: Sender,
  { key, work }: { key: string; work: HandIn["work"] },
): Promise<string> {
  // Work for an exercise that has just left the lab is kept too, since it may come back.
  if (!labIn(assignment).exercises.some(({ id }) => work[id]))
    throw new InputError(
      "There is no work for this lab's exercises in this hand-in. Reload the page, and try again.",
    );
  // The work is part of the key, so that new work under a used key is not dropped as a retry.
  const retry_key = `${student} ${digest([key, Object.entries(work).sort(([a], [b]) => (a < b ? -1 : 1))])}`;
  const origin = { assignment_id: assignment.id, sent_by: student };
  const code = { work: JSON.stringify(work), digests: JSON.stringify(workDigests(work)) };

  return db.transaction().execute(async (transaction) => {
    const handIns = transaction.selectFrom("hand_ins").where((where) => where.and(origin));
    const earlier = await handIns.select(["id", "retry_key", "received_at"]).execute();
    const first = earlier.find((one) => one.retry_key === retry_key);
    if (first) return first.id;
    if (earlier.length >= MOST_HAND_INS)
      throw new InputError(
        `You have handed in this lab ${MOST_HAND_INS} times, which is the limit. Save your work to a file, and tell your instructor.`,
      );
    const since = new Date(Date.parse(at) - FLOOD.minutes * 60_000).toISOString();
    const priority = handInPriority(earlier.filter(({ received_at }) => received_at > since).length);
    const id = randomUUID();
    const grading = { round: 1, graded_round: 0, graded: null, priority, starts: 0 };
    const isNew = await transaction
      .insertInto("hand_ins")
      .values({
        id,
        ...origin,
        account_id: student,
        set_aside: 0,
        retry_key,
        received_at: at,
        ...code,
        ...grading,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    // The same hand-in came to another server at the same moment, and was stored first.
    if (!isNew)
      return (await handIns.select("id").where("retry_key", "=", retry_key).executeTakeFirstOrThrow()).id;
    await queue.add(transaction, [{ task: { kind: "hand-in", id }, priority }]);
    return id;
  });
}

/** Only the latest Check of an exercise is kept, so a student has at most one waiting for each. */
export async function storeAttempt(
  { db, queue }: Backend,
  { assignment, student, at }: Sender,
  { exercise, source }: { exercise: string; source: string },
): Promise<void> {
  if (!labIn(assignment).exercises.some(({ id }) => id === exercise))
    throw new InputError(`This lab has no exercise called ${exercise}. Reload the page.`);
  const latest = { source, sent_at: at };
  const unchecked = { count: 1, checked_count: 0, starts: 0, best_score: 0, best_count: 1, best_at: at };
  await db.transaction().execute(async (transaction) => {
    const { count, checked_count } = await transaction
      .insertInto("attempts")
      .values({ assignment_id: assignment.id, account_id: student, exercise, ...latest, ...unchecked })
      .onConflict((conflict) =>
        conflict
          .columns(["assignment_id", "account_id", "exercise"])
          .doUpdateSet((row) => ({ ...latest, count: row("attempts.count", "+", 1) })),
      )
      .returning(["count", "checked_count"])
      .executeTakeFirstOrThrow();
    const task = { kind: "attempt", assignment: assignment.id, account: student, exercise } as const;
    if (count === checked_count + 1) await queue.add(transaction, [{ task, priority: PRIORITY.attempt }]);
  });
}
