/** Node's reports on the right and wrong programs, kept by `npm test` so that the heavy suites need not make them again. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "../../src/core/checks/report.ts";
import { BUILD_DIR, ROOT } from "../../src/node/paths.ts";

type BySource = Record<string, Report>;

const FOLDER = join(ROOT, "test-results", "node-reports");
const fileOf = (id: string) => join(FOLDER, `${id.replaceAll("/", ".")}.json`);

/** A stamp is a hash of all that a part was built from, so any change to the checker or an exercise changes this. */
const BUILD = ["engine", "packs", "command"]
  .reduce((hash, part) => hash.update(readFileSync(join(BUILD_DIR, "stamps", part))), createHash("sha256"))
  .digest("hex");

export function keepReports(id: string, reports: BySource): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${fileOf(id)}.part`, JSON.stringify({ build: BUILD, reports }));
  renameSync(`${fileOf(id)}.part`, fileOf(id));
}

/** Empty unless they were made from this very build. */
export function keptReports(id: string): BySource {
  if (!existsSync(fileOf(id))) return {};
  const { build, reports } = JSON.parse(readFileSync(fileOf(id), "utf8"));
  return build === BUILD ? reports : {};
}
