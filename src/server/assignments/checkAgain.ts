import { studentLab } from "../../core/exercises/inline/exercise.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import type { Assignment } from "../db/tables.ts";
import { PRIORITY } from "../grading/queue.ts";
import { labIn, packsOf, testsVersion } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";

/**
 * Has everyone's code checked again for the live grid: in the exercises whose public tests differ from `earlier`'s, or
 * else in all. The old verdicts go at once, and it counts as nobody's try.
 */
export async function checkAgain(
  { db, queue, catalogue }: Backend,
  assignment: Assignment,
  earlier?: Assignment,
): Promise<void> {
  const packs = (one: Assignment): LabPack[] => packsOf(studentLab(labIn(one)), catalogue);
  const before = new Map((earlier ? packs(earlier) : []).map((pack) => [pack.id, testsVersion(pack)]));
  const changed = packs(assignment).filter((pack) => before.get(pack.id) !== testsVersion(pack));
  // One exercise at a time, so that it cannot deadlock with a grader that is storing a student's exercises.
  for (const { id: exercise } of changed)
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
        .where((where) => where.and({ assignment_id: assignment.id, exercise }))
        .returning(["account_id", "count", "checked_count"])
        .execute();
      await queue.add(
        transaction,
        rows
          // A row that was already waiting has its task.
          .filter(({ count, checked_count }) => count === checked_count + 1)
          .map(({ account_id: account }) => ({
            task: { kind: "attempt", assignment: assignment.id, account, exercise },
            priority: PRIORITY.attempt,
          })),
      );
    });
}
