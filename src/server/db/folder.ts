/** The data folder, which holds the SQLite file. */
import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/base/inputError.ts";
import { diskTrouble, ignoreDiskTrouble } from "./failures.ts";
import { migrate } from "./migrate.ts";
import { lockFile, openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

export const OWNER_ONLY = 0o600;
const DATABASE_FILE = "classroom.db";
const LOCK_FILE = "classroom.lock";
const IGNORED = `/${DATABASE_FILE}*\n/${LOCK_FILE}\n`;

const FAILURES: Record<string, string> = {
  EACCES: "You are not allowed to write there.",
  EPERM: "It belongs to another user.",
  EROFS: "That disk cannot be written to.",
  ENOENT: "There is no such file or folder.",
  EISDIR: "That is a folder, not a file.",
  EEXIST: "That is a file, not a folder.",
  ENOTDIR: "Part of that path is a file, not a folder.",
  ENOSPC: "The disk is full.",
  SQLITE_NOTADB: "This is not a classroom's database.",
  SQLITE_CORRUPT: "This database is damaged. Restore a backup.",
};

export function fileFailure(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const trouble = diskTrouble(error);
  return new InputError(`${path}: ${trouble ? `The ${trouble}.` : (FAILURES[code] ?? message)}`);
}

function prepare(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // SQLite gives its journal the mode of the database.
  for (const file of [DATABASE_FILE, LOCK_FILE].map((name) => join(folder, name))) {
    if (!existsSync(file)) appendFileSync(file, "", { mode: OWNER_ONLY });
    chmodSync(file, OWNER_ONLY);
  }
  const ignore = join(folder, ".gitignore");
  if (!existsSync(ignore)) appendFileSync(ignore, `/.gitignore\n${IGNORED}`);
  else if (!readFileSync(ignore, "utf8").includes(`/${DATABASE_FILE}*`))
    appendFileSync(ignore, `\n${IGNORED}`);
}

/** `location` is how a message names it. */
export async function openFile(file: string, location = file): Promise<Store> {
  try {
    const db = openSqlite(file);
    await migrate(db, location);
    return { db, location, close: () => db.destroy() };
  } catch (error) {
    throw fileFailure(location, error);
  }
}

/** The journal stays beside this file. So nothing is lost if, at the close, there is no room to move it in. */
async function openWithJournal(file: string): Promise<Store> {
  const store = await openFile(file);
  return { ...store, close: () => store.close().catch(ignoreDiskTrouble) };
}

/** Makes the folder if it must, and keeps other servers out of it, since each would grade the same hand-ins. */
export async function claimFolder(folder: string): Promise<Store> {
  let unlock: (() => void) | undefined;
  try {
    prepare(folder);
    unlock = lockFile(join(folder, LOCK_FILE));
  } catch (error) {
    throw fileFailure(folder, error);
  }
  if (!unlock)
    throw new InputError(
      `${folder}: A classroom server is already using this folder. Stop it, or give another --data. Several servers can share PostgreSQL.`,
    );
  const store = await openWithJournal(join(folder, DATABASE_FILE));
  return { ...store, close: () => store.close().finally(unlock) };
}

/** For a command that works beside a running server. */
export async function visitFolder(folder: string): Promise<Store> {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file))
    throw new InputError(
      `${folder}: There is no classroom here. Give --data the folder that the server uses.`,
    );
  return openWithJournal(file);
}
