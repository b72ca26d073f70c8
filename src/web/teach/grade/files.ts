/** Turns what was picked or dropped into the grader's files. None is read until it is needed. */

import { InputError } from "../../../core/base/inputError.ts";
import { CLASS_ARCHIVE } from "../../../core/grading/intake/limits.ts";
import { isClutter } from "../../../core/grading/intake/paths.ts";
import { emptyFolder } from "../../../core/grading/intake/zip.ts";
import type { InputFile } from "../../../core/grading/submission.ts";

/** A drop gives entries, since only they can be folders. */
export type Given = File | FileSystemEntry;

const unreadable = (): Promise<never> =>
  Promise.reject(new InputError("could not be read. It may have been moved or changed"));

function inputOf(file: File, path: string): InputFile {
  const read = (): Promise<Uint8Array> => file.arrayBuffer().then((all) => new Uint8Array(all), unreadable);
  return { path, size: file.size, read };
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chrome gives at most 100 at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
    if (batch.length === 0) return entries.filter(({ name }) => !isClutter(name));
    entries.push(...batch);
  }
}

async function* walk(given: Given, within = ""): AsyncGenerator<InputFile> {
  const path = within + given.name;
  try {
    if (given instanceof File) yield inputOf(given, given.webkitRelativePath || path);
    else if (given.isFile) {
      const file = await new Promise<File>((give, fail) => (given as FileSystemFileEntry).file(give, fail));
      yield inputOf(file, path);
    } else {
      const entries = await entriesIn(given as FileSystemDirectoryEntry);
      if (entries.length === 0 && within !== "") yield emptyFolder(`${path}/`);
      for (const entry of entries) yield* walk(entry, `${path}/`);
    }
  } catch {
    yield { path, size: 0, read: unreadable };
  }
}

export async function inputFilesOf(all: readonly Given[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const given of all) {
    for await (const file of walk(given)) {
      if (files.push(file) > CLASS_ARCHIVE.entries)
        throw new InputError(`There are over ${CLASS_ARCHIVE.entries} files, the limit.`);
    }
  }
  return files;
}
