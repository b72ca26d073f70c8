/** A backup is a SQLite file, whichever database it is of. So it also moves a classroom from one to the other. */
import { sql } from "kysely";
import { InputError } from "../../core/base/inputError.ts";
import { diskTrouble } from "./failures.ts";
import { fileFailure, openFile } from "./folder.ts";
import type { Store } from "./store.ts";
import type { Database, Tables } from "./tables.ts";

type Table = keyof Tables;
type Row = Tables[Table];
type NumberedRow = Row & { rowid?: number };

/** A table comes after those that it refers to. Sessions are left out, so that a restore revives no ended one. */
const IS_COPIED: Record<Table, boolean> = {
  classes: true,
  accounts: true,
  staff: true,
  sessions: false,
  passes: true,
  assignments: true,
  hand_ins: true,
  markings: true,
  attempts: true,
  records: true,
};
const ROWS_AT_ONCE = 50;

/** On PostgreSQL, `db` must be a transaction. */
async function* batchesOf(db: Database, table: Table, isPostgres: boolean): AsyncIterable<Row[]> {
  if (isPostgres) await sql`declare batches cursor for select * from ${sql.table(table)}`.execute(db);
  let last = 0;
  while (true) {
    const next = isPostgres
      ? sql<NumberedRow>`fetch ${sql.lit(ROWS_AT_ONCE)} from batches`
      : sql<NumberedRow>`select rowid, * from ${sql.table(table)} where rowid > ${last} order by rowid limit ${ROWS_AT_ONCE}`;
    const { rows } = await next.execute(db);
    if (rows.length === 0) break;
    last = rows.at(-1)?.rowid ?? last;
    yield rows.map(({ rowid: _, ...row }) => row);
  }
  if (isPostgres) await sql`close batches`.execute(db);
}

/** Copies the database as it was at one moment, and holds up nobody who is writing to it. */
function copy(from: Store, to: Database): Promise<void> {
  return from.db.connection().execute(async (source) => {
    await sql
      .raw(from.postgres ? "begin isolation level repeatable read read only" : "begin deferred")
      .execute(source);
    try {
      for (const table of Object.keys(IS_COPIED) as Table[]) {
        if (!IS_COPIED[table]) continue;
        for await (const rows of batchesOf(source, table, Boolean(from.postgres)))
          await to.insertInto(table).values(rows).execute();
      }
    } finally {
      await sql`rollback`.execute(source);
    }
  });
}

/** Fills the empty file `draft`. Messages call it `file`. */
export async function writeBackup(store: Store, draft: string, file: string): Promise<void> {
  const backup = await openFile(draft, file);
  await backup.db
    .transaction()
    .execute((db) => copy(store, db))
    .finally(backup.close)
    .catch((error: unknown) => {
      throw fileFailure(file, error);
    });
}

async function hasAccounts(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom("accounts").select("id").limit(1).executeTakeFirst());
}

/**
 * All or nothing, and only into an empty database. `draft` is a copy of the backup `file`, since an old one is migrated.
 * `finish` runs in the same transaction.
 */
export async function copyBackup(
  store: Store,
  draft: string,
  file: string,
  finish: (db: Database) => Promise<void>,
): Promise<void> {
  if (await hasAccounts(store.db))
    throw new InputError(
      `${store.location}: It already holds a classroom. Restore into a new --data folder or an empty database.`,
    );
  const backup = await openFile(draft, file);
  try {
    if (!(await hasAccounts(backup.db))) throw new InputError(`${file}: It holds no classroom.`);
    await store.db.transaction().execute(async (db) => {
      await db.deleteFrom("passes").execute();
      await copy(backup, db);
      await finish(db);
    });
  } catch (error) {
    throw fileFailure(diskTrouble(error) ? store.location : file, error);
  } finally {
    await backup.close();
  }
}
