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

/** Rejects unless it exits 0. */
export async function node(cwd: string, args: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, args, { cwd });
}

export async function secondsFor(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;
}
