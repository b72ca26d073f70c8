import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../src/node/paths.ts";

function filesUnder(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** Changes when any file at or under these paths does. A missing path throws, so a move cannot leave a list stale. */
export function hashOfFiles(pathsFromRoot: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of pathsFromRoot.flatMap((path) => filesUnder(join(ROOT, path))))
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  return hash.digest("hex");
}
