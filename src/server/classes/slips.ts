import type { Slip } from "../../core/protocol/shapes.ts";
import { lockClass } from "../accounts/capacity.ts";
import { newToken, SLIP } from "../accounts/oneTimeTokens.ts";
import { batchesOf } from "../db/batches.ts";
import type { Database } from "../db/tables.ts";

export async function issueSlips(
  db: Database,
  classId: string,
  students: { id: string; name: string }[],
): Promise<Slip[]> {
  const made = students.map(({ id, name }) => ({
    name,
    ...newToken({ kind: "password", class_id: classId, account_id: id }, SLIP),
  }));
  for (const some of batchesOf(made.map(({ row }) => row)))
    await db.insertInto("passes").values(some).execute();
  return made.map(({ name, issued }) => ({ name, ...issued }));
}

/** Replaces the slips of those who have no password at this moment, whatever the page that asks has last seen. */
export function renewSlips(db: Database, classId: string): Promise<Slip[]> {
  return db.transaction().execute(async (db) => {
    await lockClass(db, classId);
    const outside = db
      .selectFrom("accounts")
      .where("class_id", "=", classId)
      .where("password_hash", "is", null);
    // This waits for a student who is using their slip, so they have their password before the list is read.
    await db.deleteFrom("passes").where("account_id", "in", outside.select("id")).execute();
    return issueSlips(db, classId, await outside.select(["id", "name"]).execute());
  });
}
