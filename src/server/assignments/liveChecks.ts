/** Keeps the Checks behind the live grid in step with students' code and the lab's tests. */
import { studentLab } from "../../core/exercises/inline/exercise.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import type { HandIn } from "../../core/labs/handIn.ts";
import type { Assignment, Tables } from "../db/tables.ts";
import { PRIORITY, type QueuedTask } from "../grading/queue.ts";
import { labIn, packsOf, testsVersion } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";

export interface Sender {
  assignment: Assignment;
  student: string;
  /** When the whole request had come. */
  at: string;
}

/** `db` is a transaction. */
type Within = Pick<Backend, "db" | "queue">;

const CHANGED = ["assignment_id", "account_id", "exercise", "count", "checked_count"] as const;
type Changed = Pick<Tables["attempts"], (typeof CHANGED)[number]>;

/** For rows whose count has just risen by one. A row that was already waiting has its task. */
function tasksFor(rows: Changed[]): QueuedTask[] {
  return rows
    .filter(({ count, checked_count }) => count === checked_count + 1)
    .map(({ assignment_id: assignment, account_id: account, exercise }) => ({
      task: { kind: "attempt", assignment, account, exercise },
      priority: PRIORITY.attempt,
    }));
}

/** Only the latest Check of an exercise is kept, so a student has at most one waiting for each. */
export async function addCheck(
  { db, queue }: Within,
  { assignment, student, at }: Sender,
  exercise: string,
  source: string,
): Promise<void> {
  const latest = { source, sent_at: at };
  const unchecked = { count: 1, checked_count: 0, starts: 0, best_score: 0, best_count: 1, best_at: at };
  const rows = await db
    .insertInto("attempts")
    .values({ assignment_id: assignment.id, account_id: student, exercise, ...latest, ...unchecked })
    .onConflict((conflict) =>
      conflict
        .columns(["assignment_id", "account_id", "exercise"])
        .doUpdateSet((row) => ({ ...latest, count: row("attempts.count", "+", 1) })),
    )
    .returning(CHANGED)
    .execute();
  await queue.add(db, tasksFor(rows));
}

/** A hand-in counts as a Check of each exercise whose code has changed since its last one. */
export async function checkHandedIn(within: Within, sender: Sender, work: HandIn["work"]): Promise<void> {
  const checked = await within.db
    .selectFrom("attempts")
    .select(["exercise", "source"])
    .where((where) => where.and({ assignment_id: sender.assignment.id, account_id: sender.student }))
    .execute();
  for (const { id } of labIn(sender.assignment).exercises) {
    const source = work[id]?.source;
    if (source !== undefined && !checked.some((last) => last.exercise === id && last.source === source))
      await addCheck(within, sender, id, source);
  }
}

/**
 * Checks everyone's code again: for the exercises whose tests differ from `earlier`'s, or else for all. The old verdicts
 * go at once, and it counts as nobody's try.
 */
export async function checkAgain(
  { db, queue, catalogue }: Backend,
  assignment: Assignment,
  earlier?: Assignment,
): Promise<void> {
  const packs = (one: Assignment): LabPack[] => packsOf(studentLab(labIn(one)), catalogue);
  const before = new Map((earlier ? packs(earlier) : []).map((pack) => [pack.id, testsVersion(pack)]));
  const changed = packs(assignment).filter((pack) => before.get(pack.id) !== testsVersion(pack));
  if (changed.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    const rows = await transaction
      .updateTable("attempts")
      .set((row) => ({
        report: null,
        count: row("count", "+", 1),
        best_count: row("best_count", "+", 1),
        // A score under other tests is nothing to beat.
        best_score: earlier && 0,
      }))
      .where("assignment_id", "=", assignment.id)
      .where(
        "exercise",
        "in",
        changed.map(({ id }) => id),
      )
      .returning(CHANGED)
      .execute();
    await queue.add(transaction, tasksFor(rows));
  });
}
