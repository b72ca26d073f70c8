import { type Migration, Migrator } from "kysely";
import { InputError } from "../../core/base/inputError.ts";
import * as first from "./migrations/first.ts";
import * as second from "./migrations/second.ts";
import type { Database } from "./tables.ts";

/** They run in the order of their names. */
const MIGRATIONS: Record<string, Migration> = { "0001": first, "0002": second };

/** All or nothing. On PostgreSQL it holds a lock, so servers may start together. */
export async function migrate(db: Database, location: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message))
    throw new InputError(`${location}: A newer Stepwise has used this database. Update Stepwise to open it.`);
  if (error) throw error;
}
