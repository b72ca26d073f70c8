import { InputError } from "../../base/inputError.ts";
import type { InputFile } from "../submission.ts";
import { isSupport, reasonFor } from "./contents.ts";
import { CLASS_ARCHIVE, MOST_DEPTH } from "./limits.ts";
import { countWrappers, isLmsDownload } from "./lmsBundles.ts";
import { readLmsName } from "./lmsNames.ts";
import { bareName, baseName, folderOf } from "./paths.ts";
import { openZip } from "./zip.ts";

/** Google Drive splits a large folder over several zips. */
const DRIVE_PART = /-\d{8}T\d{6}Z(-\d+)+\.zip$/i;

const isZip = ({ path }: InputFile): boolean => /\.zip$/i.test(path);
const isNamedByLms = ({ path }: InputFile): boolean =>
  path.split("/").some((part) => readLmsName(part).some(({ lms }) => lms !== "canvas")) ||
  readLmsName(baseName(path)).length > 0;

/** The files of a zip that holds the class, or nothing if it is one student's. */
async function openIfClass(
  zip: InputFile,
  isAlone: boolean,
  depth: number,
): Promise<InputFile[] | undefined> {
  const wasGiven = depth === 0 && ((isAlone && !zip.path.includes("/")) || DRIVE_PART.test(zip.path));
  if (!wasGiven && isNamedByLms(zip)) return undefined;
  try {
    const files = await openZip(zip, CLASS_ARCHIVE);
    return wasGiven || (isAlone && files.length > 0) || isLmsDownload(files) ? files : undefined;
  } catch (error) {
    if (wasGiven) throw new InputError(`${zip.path} ${reasonFor(error)}.`);
    // It is read again as a student's, and their row says what is wrong.
    return undefined;
  }
}

/** Replaces each zip that holds a class by its files, in a folder of the zip's name. Students' own zips stay shut. */
export async function openClassArchives(files: InputFile[], depth = 0): Promise<InputFile[]> {
  if (depth === MOST_DEPTH) return files;
  const isAlone = files.filter(({ path }) => !isSupport(path) && !/\.(csv|xlsx?)$/i.test(path)).length === 1;
  const wrappers = countWrappers(files);
  const opened: InputFile[] = [];
  for (const file of files) {
    const isAtTop = file.path.split("/").length === wrappers + 1;
    const inside = isZip(file) && isAtTop ? await openIfClass(file, isAlone, depth) : undefined;
    if (!inside) {
      opened.push(file);
      continue;
    }
    const folder = folderOf(file.path) + (DRIVE_PART.test(file.path) ? "" : `${bareName(file.path)}/`);
    for (const entry of await openClassArchives(inside, depth + 1))
      opened.push({ ...entry, path: folder + entry.path });
    if (opened.length > CLASS_ARCHIVE.entries)
      throw new InputError(`With ${file.path} there are over ${CLASS_ARCHIVE.entries} files, the limit.`);
  }
  return opened;
}
