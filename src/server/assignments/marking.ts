import type { Updateable } from "kysely";
import { InputError } from "../../core/base/inputError.ts";
import { readOwnDeadline } from "../../core/grading/extensions.ts";
import { withEdit } from "../../core/grading/manualEdit.ts";
import type { Manual } from "../../core/grading/results.ts";
import type { Marking } from "../../core/protocol/shapes.ts";
import type { Assignment, Database, Tables } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { handInsOf, markingsOf } from "./receipts.ts";

const marksIn = ({ points, total }: Manual): string => JSON.stringify([Object.entries(points).sort(), total]);

/** Changes only what `marking` names, so that two of the staff do not undo each other. */
export async function mark(
  db: Database,
  assignment: Assignment,
  student: string,
  marking: Marking,
): Promise<void> {
  const { edit, extendedTo, handIn } = marking;
  const lab = labIn(assignment);
  const handIns = await handInsOf(db, assignment, student);
  const changes: Updateable<Tables["markings"]> = {};
  if (handIn && !handIns.some(({ id }) => id === handIn))
    throw new InputError("That is not one of this student's hand-ins for this lab.");
  if (handIn !== undefined) changes.hand_in_id = handIn;
  if (extendedTo !== undefined)
    changes.extended_to = extendedTo === null ? null : readOwnDeadline(lab, extendedTo);
  const stored = (await markingsOf(db, assignment, student))[0]?.manual ?? null;
  const old: Manual | undefined = stored ? JSON.parse(stored) : undefined;
  const manual = edit ? withEdit(marking.manual ?? old ?? { points: {}, comment: "" }, edit) : marking.manual;
  if (manual) {
    // A mark for an exercise that has since left the lab may be sent back as it was.
    const stray = Object.keys(manual.points).find(
      (id) => !lab.exercises.some((exercise) => exercise.id === id) && old?.points[id] === undefined,
    );
    if (stray !== undefined) throw new InputError(`This lab has no exercise called ${stray}.`);
    changes.manual = JSON.stringify(manual);
    const counts = handIn === undefined ? handIns.find((one) => one.counts)?.id : (handIn ?? handIns[0]?.id);
    if (!old || marksIn(old) !== marksIn(manual)) changes.marked_hand_in_id = counts ?? null;
  }
  if (Object.keys(changes).length === 0) return;
  const isStored = await db
    .insertInto("markings")
    .values({ ...changes, assignment_id: assignment.id, account_id: student })
    .onConflict((conflict) =>
      conflict
        .columns(["assignment_id", "account_id"])
        .doUpdateSet(changes)
        .where("markings.manual", stored === null ? "is" : "=", stored),
    )
    .returning("account_id")
    .executeTakeFirst();
  // Someone else's mark came in between the reading and the writing.
  if (!isStored) await mark(db, assignment, student, marking);
}
