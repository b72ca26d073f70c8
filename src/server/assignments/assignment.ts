import { laterDeadline } from "../../core/grading/extensionList.ts";
import { dueInstant } from "../../core/labs/deadline.ts";
import type { AssignmentSummary, ClassDetail } from "../../core/protocol/shapes.ts";
import { ASSIGNMENT_COLUMNS, type Assignment, type Database } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";

/** In the order in which they were assigned. */
export function assignmentsOf(db: Database, classId: string): Promise<Assignment[]> {
  return db
    .selectFrom("assignments")
    .select(ASSIGNMENT_COLUMNS)
    .where("class_id", "=", classId)
    .orderBy("created_at")
    .orderBy("id")
    .execute();
}

/** Counts the students who have handed in, and the hand-ins that wait to be graded or regraded. */
export function progressOf(db: Database, { id }: Assignment): Promise<{ handedIn: number; waiting: number }> {
  const handIns = db.selectFrom("hand_ins").where("assignment_id", "=", id);
  const students = handIns
    .where("set_aside", "=", 0)
    .select(({ fn }) => fn.count<number>("account_id").distinct().as("count"));
  const waiting = handIns
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .whereRef("graded_round", "<", "round");
  return db
    .selectNoFrom([students.as("handedIn"), waiting.as("waiting")])
    .$narrowType<{ handedIn: number; waiting: number }>()
    .executeTakeFirstOrThrow();
}

export function summaryOf(assignment: Assignment, extendedTo?: string | null): AssignmentSummary {
  const { id: labId, title, due } = labIn(assignment);
  const dueAt = dueInstant({ due: due && { ...due, at: laterDeadline({ due }, extendedTo) ?? due.at } });
  return {
    id: assignment.id,
    labId,
    title,
    ...(dueAt !== undefined && { dueAt: new Date(dueAt).toISOString() }),
    released: assignment.released === 1,
  };
}

export async function listAssignments(db: Database, classId: string): Promise<ClassDetail["assignments"]> {
  const assignments = await assignmentsOf(db, classId);
  return Promise.all(
    assignments.map(async (one) => ({ ...summaryOf(one), handedIn: (await progressOf(db, one)).handedIn })),
  );
}
