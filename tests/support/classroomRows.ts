import { sql } from "kysely";
import type { Database } from "../../src/server/db/tables.ts";

/** Every row of every table that the database has, in a fixed order, apart from the counts of wrong passwords. */
export async function everyRow(db: Database): Promise<Record<string, string[]>> {
  const tables = (await db.introspection.getTables()).filter(
    ({ name, schema }) => name !== "guesses" && schema !== "pgboss",
  );
  const found: Record<string, string[]> = {};
  for (const { name } of tables) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    found[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return found;
}
