import { InputError } from "../../core/base/inputError.ts";
import type { HandInChange } from "../../core/protocol/shapes.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { noteHandIn } from "../grading/attemptTask.ts";
import type { Graded } from "../grading/graded.ts";
import { Refused } from "../http/refusal.ts";
import { studentsOf } from "./results.ts";

/** Takes from a student's row of the live grid what came from the hand-ins of these times, and puts in what stands. */
async function redrawRow(db: Database, { id }: Assignment, student: string, times: string[]): Promise<void> {
  const theirs = { assignment_id: id, account_id: student };
  await db
    .deleteFrom("attempts")
    .where((where) => where.and(theirs))
    .where("sent_at", "in", times)
    .execute();
  // One that waits to be graded is noted then.
  const standing = await db
    .selectFrom("hand_ins")
    .select(["received_at", "graded"])
    .where((where) => where.and({ ...theirs, set_aside: 0 }))
    .whereRef("graded_round", "=", "round")
    .orderBy("received_at", "desc")
    .execute();
  for (const { received_at, graded } of standing)
    if (graded) await noteHandIn(db, { ...theirs, received_at }, (JSON.parse(graded) as Graded).work);
}

/** Moves a student's hand-ins to another, or sets them aside. All are changed or none, and none is deleted. */
export function changeHandIns(
  db: Database,
  assignment: Assignment,
  student: string,
  { handIns, to, isSetAside }: HandInChange,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (to === student) throw new InputError("Choose another student to move the work to.");
    if (to !== undefined && (await studentsOf(transaction, assignment, to)).length === 0)
      throw new InputError("The student to move the work to is not in this class.");
    const changed = await transaction
      .updateTable("hand_ins")
      .set({ account_id: to, set_aside: isSetAside === undefined ? undefined : isSetAside ? 1 : 0 })
      .where((where) => where.and({ assignment_id: assignment.id, account_id: student }))
      .$if(handIns !== undefined, (query) => query.where("id", "in", handIns ?? []))
      .returning("received_at")
      .execute();
    if (changed.length < (handIns ? new Set(handIns).size : 1))
      throw new Refused(409, "This student has no such hand-in for this lab. Someone may have moved it.");
    const times = changed.map(({ received_at }) => received_at);
    for (const one of [student, to ?? []].flat()) await redrawRow(transaction, assignment, one, times);
  });
}
