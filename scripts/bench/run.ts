import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const SCRATCH = mkdtempSync(join(tmpdir(), "stepwise-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export function folderWith(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  for (const [file, contents] of Object.entries(files)) writeFileSync(join(folder, file), contents);
  return folder;
}

/** Which Node to run, and whether to hold it and all that it starts to one core. */
export interface Conditions {
  path?: string;
  oneCore?: boolean;
  env?: NodeJS.ProcessEnv;
}

/** Gives what it printed. Rejects unless it exits 0. */
export async function node(cwd: string, args: string[], conditions: Conditions = {}): Promise<string> {
  const { path = process.execPath, oneCore, env } = conditions;
  const options = { cwd, env: { ...process.env, ...env } };
  const run = promisify(execFile);
  const done = oneCore ? run("taskset", ["-c", "0", path, ...args], options) : run(path, args, options);
  return (await done).stdout;
}

export async function secondsFor(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;
}
