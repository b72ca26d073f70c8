/** Writes a set of files into a folder that the instructor may keep their own files in too. */
import { hash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { UsageError } from "../shared/exit.ts";

export type OutputFile = [path: string, contents: string | Uint8Array];

/** The hash of each file that was last written, which tells Stepwise's own from those that were added or edited. */
const RECORD = ".stepwise-files.json";
const record = z.object({ version: z.literal(1), files: z.record(z.string(), z.string()) });
const STAGING = ".stepwise-unfinished";
export const FEEDBACK = "feedback";

function writtenBefore(folder: string): Map<string, string> {
  try {
    return new Map(
      Object.entries(record.parse(JSON.parse(readFileSync(join(folder, RECORD), "utf8"))).files),
    );
  } catch {
    // Every file then counts as the instructor's, and is kept.
    return new Map();
  }
}

function hasHash(file: string, ...hashes: (string | undefined)[]): boolean {
  return lstatSync(file).isFile() && hashes.includes(hash("sha256", readFileSync(file)));
}

function freeNameBeside(file: string): string {
  const { dir, name, ext } = parse(file);
  for (let count = 1; ; count++) {
    const free = join(dir, `${name}-yours-${count}${ext}`);
    if (!lstatSync(free, { throwIfNoEntry: false })) return free;
  }
}

export function checkOutFolder(folder: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`${folder} is a file. Give --out a folder.`);
  const feedback = join(folder, FEEDBACK);
  if (lstatSync(feedback, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(
      `${feedback} is a file or a link, and the feedback pages need that name. Move it first.`,
    );
}

/** It is synchronous, so Ctrl+C cannot come between one file and the next. */
function moveIn(folder: string, hashes: ReadonlyMap<string, string>): string[] {
  const before = writtenBefore(folder);
  const setAside: string[] = [];
  mkdirSync(join(folder, FEEDBACK), { recursive: true });
  const present = [
    ...readdirSync(folder),
    ...readdirSync(join(folder, FEEDBACK)).map((name) => `${FEEDBACK}/${name}`),
  ];
  for (const [path, hash] of hashes) {
    const file = join(folder, path);
    if (lstatSync(file, { throwIfNoEntry: false }) && !hasHash(file, before.get(path), hash)) {
      const aside = freeNameBeside(file);
      renameSync(file, aside);
      setAside.push(aside);
    }
    renameSync(join(folder, STAGING, path), file);
  }
  for (const path of present) {
    const isStale = before.has(path) && !hashes.has(path);
    if (isStale && hasHash(join(folder, path), before.get(path))) rmSync(join(folder, path));
  }
  renameSync(join(folder, STAGING, RECORD), join(folder, RECORD));
  return setAside;
}

/**
 * Nothing in the folder changes until every file is written. A file that is in the way, and is not as Stepwise
 * left it, is renamed. Gives those new names.
 */
export async function writeOutFolder(
  folder: string,
  files: Iterable<OutputFile>,
  signal?: AbortSignal,
): Promise<string[]> {
  checkOutFolder(folder);
  const staging = join(folder, STAGING);
  const clear = (): void => rmSync(staging, { recursive: true, force: true });
  try {
    clear();
    const hashes = new Map<string, string>();
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), contents);
      hashes.set(path, hash("sha256", contents));
      await setImmediate();
      signal?.throwIfAborted();
    }
    writeFileSync(join(staging, RECORD), JSON.stringify({ version: 1, files: Object.fromEntries(hashes) }));
    return moveIn(folder, hashes);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UsageError(
      `${folder}: The reports could not be written. Is one open in another program? ${message}`,
    );
  } finally {
    if (existsSync(staging)) clear();
  }
}
