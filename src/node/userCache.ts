/** Files that only save time, kept for all of a user's checkouts and installs. */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";

const pathOf = (name: string): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "stepwise", name);

/** A process that is stopped must not leave half a file under a good name. */
export function writeWhole(path: string, contents: Uint8Array): void {
  const partial = `${path}.${process.pid}.${threadId}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, contents);
  renameSync(partial, path);
}

export function readCached(name: string): Buffer | undefined {
  try {
    return readFileSync(pathOf(name));
  } catch {
    return undefined;
  }
}

export function writeCached(name: string, contents: Uint8Array): void {
  try {
    writeWhole(pathOf(name), contents);
  } catch {
    // A read-only home costs only time.
  }
}
