/** A verdict is a pure function, so a sample is checked again only when it, its pack or the checker has changed. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashOfFiles } from "../../scripts/hashOfFiles.ts";
import type { Checker } from "../../src/core/exercises/check.ts";
import { ROOT } from "../../src/node/paths.ts";
import { writeWhole } from "../../src/node/userCache.ts";

/** All that a report can depend on. The table of allowed imports keeps `core/exercises` within these. */
const CHECKER = [
  ...["base", "sandbox", "feedback", "checks", "plans", "exercises"].map((folder) => `src/core/${folder}`),
  "src/node",
  "scripts/engine",
  "package-lock.json",
];

function currentFolder(): string {
  const parent = join(ROOT, "test-results", "reports");
  const current = hashOfFiles(CHECKER);
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent))
    if (name !== current) rmSync(join(parent, name), { recursive: true, force: true });
  return join(parent, current);
}

/** Reports come back as JSON would give them, whether or not they were in the cache. */
export function withReportCache(check: Checker, folder = currentFolder()): Checker {
  return async (pack, source) => {
    const key = createHash("sha256").update(JSON.stringify([process.version, pack, source]));
    const file = join(folder, key.digest("hex"));
    if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
    const report = await check(pack, source);
    const json = JSON.stringify(report);
    // A fault may come from the machine, and not from the program.
    if (report.verdict !== "fault") writeWhole(file, Buffer.from(json));
    return JSON.parse(json);
  };
}
