import type { Stats } from "node:fs";
import { lstat, open, readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { InputError } from "../core/base/inputError.ts";
import { CLASS_ARCHIVE } from "../core/grading/intake/limits.ts";
import { isClutter } from "../core/grading/intake/paths.ts";
import { emptyFolder, startsAsZip } from "../core/grading/intake/zip.ts";
import type { InputFile } from "../core/grading/submission.ts";

/** A file that fails when it is read, so that the reason reaches its student's row. */
function unreadable(path: string, reason: string): InputFile {
  return { path, size: 0, read: () => Promise.reject(new InputError(reason)) };
}

function fileAt(place: string, path: string, stats: Stats): InputFile {
  // Reading a pipe or a device might never end.
  return stats.isFile()
    ? { path, size: stats.size, read: () => readFile(place) }
    : unreadable(path, "is not an ordinary file");
}

async function linkedFile(root: string, path: string): Promise<InputFile> {
  const target = await realpath(join(root, path));
  return target.startsWith(root + sep)
    ? fileAt(target, path, await stat(target))
    : unreadable(path, "is a symbolic link out of the folder, which is not followed");
}

async function* walk(root: string, folder: string): AsyncGenerator<InputFile> {
  const names = (await readdir(join(root, folder))).filter((name) => !isClutter(name));
  if (names.length === 0 && folder !== "") yield emptyFolder(folder);
  for (const name of names.sort()) {
    const path = folder + name;
    try {
      const stats = await lstat(join(root, path));
      if (stats.isDirectory()) yield* walk(root, `${path}/`);
      else
        yield stats.isSymbolicLink() ? await linkedFile(root, path) : fileAt(join(root, path), path, stats);
    } catch (error) {
      yield unreadable(path, `could not be opened (${(error as NodeJS.ErrnoException).code})`);
    }
  }
}

async function isZipFile(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    return startsAsZip((await file.read(new Uint8Array(4), 0, 4)).buffer);
  } finally {
    await file.close();
  }
}

/** The files in a folder, or the one file or zip at a path. */
export async function inputFilesAt(path: string): Promise<InputFile[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError(`There is no file or folder at ${path}.`);
  if (!stats.isDirectory()) {
    const name = basename(path).replace(/^\.+/, "");
    const lacksExtension = !name.includes(".") && stats.isFile() && (await isZipFile(path));
    return [fileAt(path, lacksExtension ? `${name}.zip` : name, stats)];
  }
  const root = await realpath(path);
  const wrapper = isClutter(basename(root)) ? "" : `${basename(root)}/`;
  const files: InputFile[] = [];
  for await (const file of walk(root, "")) {
    if (files.length === CLASS_ARCHIVE.entries)
      throw new InputError(`${path} has over ${CLASS_ARCHIVE.entries} files, the limit.`);
    files.push({ ...file, path: wrapper + file.path });
  }
  return files;
}
