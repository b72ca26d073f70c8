import { InputError } from "../../core/base/inputError.ts";
import type { HandInChange } from "../../core/protocol/shapes.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import { studentsOf } from "./results.ts";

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
      .returning("id")
      .execute();
    if (changed.length < (handIns ? new Set(handIns).size : 1))
      throw new Refused(409, "This student has no such hand-in for this lab. Someone may have moved it.");
  });
}
