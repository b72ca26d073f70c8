import { hash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import {
  HASH_LENGTH,
  RELEASE_FILE,
  RELEASE_VERSION,
  type Release,
  WORKER_FILE,
} from "../../core/protocol/release.ts";
import type { SiteFiles } from "../server.ts";

function hashOf(contents: string | Buffer): string {
  return hash("sha256", contents).slice(0, HASH_LENGTH);
}

/** Many hosts do not serve a name that starts with a dot. */
const isListed = (path: string): boolean =>
  ![RELEASE_FILE, WORKER_FILE].includes(path) && !/(^|\/)\./.test(path);

/** The text of `offline.json` for the site in `folder`, with `added` laid over it. */
export function releaseList(folder: string, added: SiteFiles = new Map()): string {
  const built = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"));
  const files: Release["files"] = {};
  for (const path of [...new Set([...built, ...added.keys()])].filter(isListed).sort()) {
    const contents = added.get(path) ?? readFileSync(join(folder, path));
    files[path] = [hashOf(contents), Buffer.byteLength(contents)];
  }
  const release: Release = { version: RELEASE_VERSION, id: hashOf(JSON.stringify(files)), files };
  return JSON.stringify(release);
}
