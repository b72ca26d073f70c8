import type { Evaluate } from "../../core/grading/results.ts";
import type { HandIn } from "../../core/labs/handIn.ts";
import { noteHandIn } from "./attemptTask.ts";
import { type Graded, gradeWork, notGraded } from "./graded.ts";
import type { HandInTask } from "./queue.ts";
import { labIn } from "./storedLab.ts";
import type { GradingContext, Waiting } from "./task.ts";

export async function waitingHandIn(context: GradingContext, task: HandInTask): Promise<Waiting | undefined> {
  const { db, queue, catalogue, check } = context;
  const row = await db
    .selectFrom("hand_ins")
    .innerJoin("assignments", "assignments.id", "hand_ins.assignment_id")
    .select(["work", "round", "graded", "starts", "lab_file"])
    .where("hand_ins.id", "=", task.id)
    .whereRef("graded_round", "<", "round")
    .executeTakeFirst();
  if (!row) return undefined;
  const { round, starts } = row;
  const lab = labIn(row);
  const work: HandIn["work"] = JSON.parse(row.work);
  const earlier: Graded | undefined = row.graded ? JSON.parse(row.graded) : undefined;

  const store = (graded: Graded): Promise<void> =>
    db.transaction().execute(async (transaction) => {
      const now = await transaction
        .updateTable("hand_ins")
        .set({ graded: JSON.stringify(graded), graded_round: round, starts: 0 })
        .where("id", "=", task.id)
        .where("graded_round", "<", round)
        .returning(["round", "priority", "assignment_id", "account_id", "received_at", "set_aside"])
        .executeTakeFirst();
      if (now?.round === round && !now.set_aside) await noteHandIn(transaction, now, graded.work);
      // A regrade that came meanwhile found the row waiting, and so added no task.
      if (now && now.round > round) await queue.add(transaction, [{ task, priority: now.priority }]);
    });

  return {
    starts,
    setStarts: (count) =>
      db.updateTable("hand_ins").set({ starts: count }).where("id", "=", task.id).execute(),
    async check() {
      const evaluate: Evaluate = (pack, source) => check({ pack, source, review: true });
      const graded = await gradeWork({ lab, packs: catalogue, evaluate }, work, earlier);
      return () => store(graded);
    },
    giveUp: (reason) => store(notGraded(lab, work, reason, earlier)),
  };
}
