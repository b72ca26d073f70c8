import { CLASSROOM_LIMITS } from "../../core/grading/roster/limits.ts";
import type { Database } from "../db/tables.ts";
import { notFound, Refused } from "../http/refusal.ts";

/** In a transaction, makes any other change to who is in the class wait for this one. */
export async function lockClass(db: Database, classId: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("classes")
    .set((row) => ({ joinable: row.ref("joinable") }))
    .where("id", "=", classId)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) notFound("class");
}

export async function requireCapacity(db: Database, classId: string, more: number): Promise<void> {
  const { count } = await db
    .selectFrom("accounts")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("class_id", "=", classId)
    .executeTakeFirstOrThrow();
  if (count + more > CLASSROOM_LIMITS.students)
    throw new Refused(
      409,
      `A class can have ${CLASSROOM_LIMITS.students} students, and this one has ${count}.`,
    );
}
