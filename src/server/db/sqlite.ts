import { Kysely, SqliteAdapter, SqliteDialect, SqliteQueryCompiler, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { memoize } from "../../core/base/memoize.ts";
import { storable } from "./storable.ts";
import type { Database } from "./tables.ts";

const MOST_STATEMENTS = 500;
/** A commit is on the disk before it returns, and what is deleted is overwritten. */
const SETTINGS = [
  "busy_timeout = 10000",
  "journal_mode = wal",
  "synchronous = full",
  "fullfsync = on",
  "foreign_keys = on",
  "secure_delete = on",
];

class Compiler extends SqliteQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(storable(parameter));
  }
}

/** Kysely does not assume that SQLite can undo half a migration, but it can. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createQueryCompiler(): Compiler {
    return new Compiler();
  }
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

/** There is one connection: inside a transaction, a query on anything but the transaction waits for ever. */
export function openSqlite(file: string): Database {
  const connection = new Libsql(file);
  for (const setting of SETTINGS) connection.exec(`pragma ${setting}`);

  // A statement's memory is freed only when V8 collects its small handle, so each is made once.
  const prepare = memoize(
    // A plain `begin` fails, and does not wait, when another command writes between its read and its write.
    (text: string) => connection.prepare(text === "begin" ? "begin immediate" : text) as SqliteStatement,
    { most: MOST_STATEMENTS },
  );

  const database = {
    prepare,
    /** On a full disk SQLite rolls back by itself. Kysely must know, or its own rollback fails and hides the cause. */
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    close(): void {
      try {
        connection.exec("pragma wal_checkpoint(truncate)");
      } finally {
        connection.close();
      }
    },
  };
  return new Kysely({ dialect: new Dialect({ database }) });
}

/** Gives a function that unlocks, or undefined when another process has the lock. A crash unlocks too. */
export function lockFile(file: string): (() => void) | undefined {
  const lock = new Libsql(file);
  try {
    lock.exec("pragma journal_mode = off");
    lock.exec("begin exclusive");
    return () => lock.close();
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
