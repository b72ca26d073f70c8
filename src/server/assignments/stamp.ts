import type { Assignment, Database } from "../db/tables.ts";
import { digest } from "../grading/storedLab.ts";
import { markingsOf } from "./markings.ts";

/** Changes whenever the assignment or its results do, and reads no source. */
export async function stampOf(db: Database, assignment: Assignment): Promise<string> {
  const { id, class_id, lab_file, released } = assignment;
  const students = await db
    .selectFrom("accounts")
    .select(["id", "name", "lms_id"])
    .where("class_id", "=", class_id)
    .orderBy("id")
    .execute();
  const markings = [await markingsOf(db, assignment), await changedHandIns(db, assignment)];
  const handIns = await db
    .selectFrom("hand_ins")
    .select(({ fn }) => [
      fn.countAll().as("all"),
      fn.sum("round").as("asked"),
      fn.sum("graded_round").as("done"),
    ])
    .where("assignment_id", "=", id)
    .execute();
  return digest([lab_file, released, students, markings, handIns]);
}

/** Those that the staff have moved or set aside. */
function changedHandIns(db: Database, { id }: Assignment): Promise<unknown[]> {
  return db
    .selectFrom("hand_ins")
    .select(["id", "account_id", "set_aside"])
    .where("assignment_id", "=", id)
    .where((row) => row.or([row("set_aside", "=", 1), row("account_id", "!=", row.ref("sent_by"))]))
    .orderBy("id")
    .execute();
}
