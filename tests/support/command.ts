import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { COMMAND } from "./package.ts";

/** A folder with these files in it, and the built command to run there. It is removed after the test. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "stepwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  // The launcher names the Node that started it, which may be the oldest that the command supports.
  const node = process.env.STEPWISE_SYSTEM_NODE ?? process.execPath;
  const stepwise = (args: string[], input = "") =>
    spawnSync(node, [COMMAND, ...args], { cwd: folder, input, encoding: "utf8" });
  return { folder, stepwise };
}
