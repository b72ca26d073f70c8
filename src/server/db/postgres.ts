import { Kysely, PostgresDialect, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import { InputError } from "../../core/base/inputError.ts";
import { setUpFailure } from "./failures.ts";
import { migrate } from "./migrate.ts";
import { storable } from "./storable.ts";
import type { Store } from "./store.ts";
import type { Database } from "./tables.ts";

const CONNECT_MS = 20_000;

class Compiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(storable(parameter));
  }
}

class Dialect extends PostgresDialect {
  override createQueryCompiler(): Compiler {
    return new Compiler();
  }
}

/** The database's name and host, and never its password. */
function locationOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // A `/`, `?` or `#` in a password would move the rest of it into the parts that are printed.
  if (
    !parsed ||
    !/^postgres(ql)?:$/.test(parsed.protocol) ||
    `${parsed.pathname}${parsed.hash}`.includes("@") ||
    /^[^=]*@/.test(parsed.search)
  )
    throw new InputError(
      "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE. In a password, write / as %2F, ? as %3F and # as %23.",
    );
  return `PostgreSQL at ${parsed.host}${parsed.pathname}`;
}

export async function openPostgres(url: string): Promise<Store> {
  const location = locationOf(url);
  const types = new pg.TypeOverrides();
  // So that `count(*)` is a number, as it is in SQLite.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_MS, types });
  // A lost connection fails its own query, and is replaced. With no listener, it would end the process.
  pool.on("error", ({ message }) => console.error(`${location}: ${message}`));
  pool.on("connect", (client) => client.on("error", () => {}));
  const db: Database = new Kysely({ dialect: new Dialect({ pool }) });
  try {
    const { rows } = await pool.query("show server_encoding");
    if (rows[0].server_encoding !== "UTF8")
      throw new InputError(`${location}: It cannot hold every name. Create it with ENCODING 'UTF8'.`);
    await migrate(db, location);
  } catch (error) {
    await pool.end();
    if (error instanceof InputError) throw error;
    throw new InputError(`${location}, from DATABASE_URL, could not be opened: ${setUpFailure(error)}`);
  }
  return { db, location, postgres: { url, pool }, close: () => db.destroy() };
}
