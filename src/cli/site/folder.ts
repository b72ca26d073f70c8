/** The folder that `site` writes. All of it is published, so it may hold nothing but the site. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { z } from "zod";
import { SITE_DIR } from "../../node/paths.ts";
import type { SiteFiles } from "../../node/server.ts";
import { UsageError } from "../shared/exit.ts";

/** The paths that were last written, which tell Stepwise's files from anyone else's. */
const RECORD = ".stepwise-site.json";
const record = z.object({ version: z.literal(1), files: z.array(z.string()) });
/** At the top of the folder, these belong to the host. */
const HOST_FILES = [".git", "CNAME"];
/** A file manager leaves these wherever it looks. */
const LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];
const MOST_NAMED = 3;

interface Entry {
  path: string;
  isLink: boolean;
}

/** Links are listed, and never followed. */
function filesIn(folder: string, within = ""): Entry[] {
  if (!existsSync(folder)) return [];
  return readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
    const path = within + entry.name;
    if (HOST_FILES.includes(path)) return [];
    return entry.isDirectory() ? filesIn(folder, `${path}/`) : [{ path, isLink: entry.isSymbolicLink() }];
  });
}

function writtenBefore(folder: string): Set<string> {
  try {
    return new Set([RECORD, ...record.parse(JSON.parse(readFileSync(join(folder, RECORD), "utf8"))).files]);
  } catch {
    // Every file then counts as someone else's.
    return new Set();
  }
}

/** With links resolved, as far as the path exists. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function isWithin(inner: string, outer: string): boolean {
  const folderOf = (path: string): string => join(realPath(resolve(path)), sep);
  return folderOf(inner).startsWith(folderOf(outer));
}

/** Throws unless the site can go in `folder` with nothing lost and nothing else published. */
export function checkSiteFolder(folder: string, exercises?: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`${folder} is a file. Give the site a folder.`);
  if (exercises !== undefined && (isWithin(folder, exercises) || isWithin(exercises, folder))) {
    throw new UsageError(
      `${folder} is to be published, and ${exercises} holds your solutions. Neither may be inside the other. Put them side by side.`,
    );
  }
  if (isWithin(folder, SITE_DIR))
    throw new UsageError(`${folder} is part of Stepwise itself. Give the site a folder of its own.`);
  const before = writtenBefore(folder);
  const others = filesIn(folder)
    .filter(({ path, isLink }) => isLink || !(before.has(path) || LITTER.includes(basename(path))))
    .map(({ path }) => path);
  if (others.length === 0) return;
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : "";
  throw new UsageError(
    `${folder} holds files that "stepwise site" did not write: ${others.slice(0, MOST_NAMED).join(", ")}${more}. Move them, or give the site a new folder.`,
  );
}

function removeWithEmptyFolders(folder: string, path: string): void {
  rmSync(join(folder, path));
  for (let up = dirname(path); up !== "." && readdirSync(join(folder, up)).length === 0; up = dirname(up))
    rmdirSync(join(folder, up));
}

/** Makes a checked folder hold the built site and `added`, and nothing older. Gives the number of files. */
export async function writeSiteFolder(folder: string, added: SiteFiles): Promise<number> {
  const paths = new Set([...filesIn(SITE_DIR).map(({ path }) => path), ...added.keys()]);
  mkdirSync(folder, { recursive: true });
  // In this order, the record covers every file at every moment, so a run that is cut short can be repeated.
  for (const { path } of filesIn(folder)) {
    if (path !== RECORD && !paths.has(path)) removeWithEmptyFolders(folder, path);
  }
  writeFileSync(join(folder, RECORD), JSON.stringify({ version: 1, files: [...paths] }));
  for (const path of paths) {
    const contents = added.get(path);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (contents === undefined) copyFileSync(join(SITE_DIR, path), join(folder, path));
    else writeFileSync(join(folder, path), contents);
  }
  return paths.size;
}
