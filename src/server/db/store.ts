import type { Pool } from "pg";
import type { Database } from "./tables.ts";

/** An open database, at the latest version. */
export interface Store {
  db: Database;
  /** Where it is, fit to print. */
  location: string;
  /** Absent for SQLite. */
  postgres?: { url: string; pool: Pool };
  close(): Promise<void>;
}
