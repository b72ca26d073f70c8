import { arrivalAt, latenessOf } from "../../core/grading/lateness.ts";
import type { HandedIn, Receipt } from "../../core/protocol/shapes.ts";
import type { Assignment, Database, Tables } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";

export type MarkingRow = Tables["markings"];

/** Those of the whole class, or only that of `student`. */
export function markingsOf(db: Database, { id }: Assignment, student?: string): Promise<MarkingRow[]> {
  return db
    .selectFrom("markings")
    .selectAll()
    .where((where) => where.and({ assignment_id: id, account_id: student }))
    .orderBy("account_id")
    .execute();
}

/** The hand-in that is marked: the latest, unless the staff chose another. */
export function counting<Row extends { id: string }>(
  newestFirst: readonly Row[],
  marking?: MarkingRow,
): Row | undefined {
  return newestFirst.find(({ id }) => id === marking?.hand_in_id) ?? newestFirst[0];
}

/** One student's, newest first. */
export async function handInsOf(db: Database, assignment: Assignment, student: string): Promise<HandedIn[]> {
  const lab = labIn(assignment);
  const [marking] = await markingsOf(db, assignment, student);
  const rows = await db
    .selectFrom("hand_ins")
    .select(["id", "received_at", "work", "graded_round"])
    .where("assignment_id", "=", assignment.id)
    .where("account_id", "=", student)
    .orderBy("received_at", "desc")
    .orderBy("id")
    .execute();
  const counts = counting(rows, marking);
  return rows.map((row) => {
    const work: HandedIn["work"] = JSON.parse(row.work);
    return {
      id: row.id,
      receivedAt: row.received_at,
      exercises: lab.exercises.map(({ id }) => id).filter((id) => work[id]),
      lateness: latenessOf(lab, arrivalAt(row.received_at, lab), marking?.extended_to ?? undefined).text,
      graded: row.graded_round > 0,
      counts: row === counts,
      work,
    };
  });
}

export function receiptOf({ work: _, ...receipt }: HandedIn): Receipt {
  return receipt;
}
