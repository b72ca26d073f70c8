import { cpSync, globSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RELEASE_FILE, WORKER_FILE } from "../../src/core/protocol/release.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { releaseList } from "../../src/node/site/releaseList.ts";
import { scratch } from "./command.ts";

const SCRIPT_HASH = /[.-][\w-]{8}(?=\.js)/g;

/** The built site as a later build might leave it: with a new worker, every script renamed, and these edits. */
export function nextRelease(edits: Record<string, (text: string) => string>) {
  const { folder } = scratch();
  cpSync(SITE_DIR, folder, { recursive: true });
  const edit = (path, change) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));

  const assets = join(folder, "_astro");
  const hashes = new Set(readdirSync(assets).flatMap((name) => name.match(SCRIPT_HASH) ?? []));
  const renamed = (text) => text.replace(SCRIPT_HASH, (hash) => (hashes.has(hash) ? `${hash}-next` : hash));
  for (const name of readdirSync(assets)) renameSync(join(assets, name), join(assets, renamed(name)));
  for (const path of globSync("**/*.{html,js}", { cwd: folder })) edit(path, renamed);

  edit(WORKER_FILE, (code) => `${code}// next\n`);
  for (const [path, change] of Object.entries(edits)) edit(path, change);
  writeFileSync(join(folder, RELEASE_FILE), releaseList(folder));
  return folder;
}
