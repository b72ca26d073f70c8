import { sql } from "kysely";
import { ignoreDiskTrouble } from "./failures.ts";
import type { Store } from "./store.ts";
import type { Database } from "./tables.ts";

/** Deletes for good. The tables' foreign keys take along all that belonged to what `remove` deletes. */
export async function erase(
  { db, postgres }: Store,
  remove: (db: Database) => Promise<unknown>,
): Promise<void> {
  await db.transaction().execute(async (db) => {
    await remove(db);
    // An assistant's account goes with their last class.
    await db
      .deleteFrom("accounts")
      .where("class_id", "is", null)
      .where("teaches", "=", 0)
      .where("id", "not in", db.selectFrom("staff").select("account_id"))
      .execute();
  });
  // SQLite's journal still holds the old pages.
  if (!postgres) await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(ignoreDiskTrouble);
}
