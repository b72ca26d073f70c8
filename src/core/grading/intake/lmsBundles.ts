import { groupBy } from "../../base/collections.ts";
import type { InputFile, Student } from "../submission.ts";
import { isBlindDownload, isParticipant } from "./anonymous.ts";
import { readReceipt, usernameFinder } from "./blackboard.ts";
import type { Bundle, Upload } from "./bundle.ts";
import { type LmsName, readingChooser, readLmsName } from "./lmsNames.ts";
import { baseName, folderOf } from "./paths.ts";

interface Named {
  file: InputFile;
  name: LmsName;
  /** The part of the path that the student chose. */
  chosenPath: string;
}

interface LmsPart {
  file: InputFile;
  /** Empty when no LMS named any part of the path. */
  readings: LmsName[];
  /** The parts of the path after it. */
  rest: string[];
}

const hasLongIds = ({ id, upload = 0 }: LmsName): boolean => id.length > 2 && upload > 999;

/** The first part of each path that an LMS named. */
function findLmsParts(files: InputFile[], wrappers: number): LmsPart[] {
  // People also write names like `lab_6_2_final`. So below the top folder, a name counts as Canvas's only if
  // it has long ids, or if every file in its folder has such a name.
  const canvasFolders = new Set<string>();
  for (const [folder, inside] of groupBy(files, ({ path }) => folderOf(path))) {
    const names = inside.flatMap(({ path }) => readLmsName(baseName(path)).slice(0, 1));
    const areAllNamed = names.length === inside.length && new Set(names.map(({ name }) => name)).size > 1;
    if (folder.split("/").length === wrappers + 1 || areAllNamed || names.some(hasLongIds))
      canvasFolders.add(folder);
  }
  return files.map((file) => {
    const parts = file.path.split("/");
    for (const [index, part] of parts.entries()) {
      const rest = parts.slice(index + 1);
      const isAmongCanvas = rest.length === 0 && canvasFolders.has(folderOf(file.path));
      const readings = readLmsName(part).filter(
        (name) => name.lms !== "canvas" || isAmongCanvas || (index >= wrappers && hasLongIds(name)),
      );
      if (readings.length > 0) return { file, readings, rest };
    }
    return { file, readings: [], rest: [] };
  });
}

/** How many folders enclose all of the files. */
export function countWrappers(files: InputFile[]): number {
  const folders = files[0]?.path.split("/").slice(0, -1) ?? [];
  const within = (count: number): boolean => {
    const prefix = `${folders.slice(0, count).join("/")}/`;
    return files.every(({ path }) => path.startsWith(prefix));
  };
  let count = 0;
  while (count < folders.length && within(count + 1)) count++;
  return count;
}

/** Whether these look like an LMS's download, and not like one student's files. */
export function isLmsDownload(files: InputFile[]): boolean {
  const named = findLmsParts(files, countWrappers(files)).filter(({ readings }) => readings.length > 0);
  return named.length * 2 >= Math.max(1, files.length);
}

function uploadOf({ file, name, chosenPath }: Named): Upload {
  return { file: { ...file, path: chosenPath }, arrival: name.arrival, order: name.upload ?? 0 };
}

/** Sorts the files that an LMS named by student, and gives back the others. */
export async function lmsBundles(
  files: InputFile[],
  usernames: string[],
  title: string,
  isAnonymous = false,
): Promise<{ bundles: Bundle[]; others: InputFile[] }> {
  const roster = new Set(usernames.map((username) => username.toLowerCase()));
  const wrappers = countWrappers(files);
  const found = findLmsParts(files, wrappers);
  const choose = readingChooser(
    found.map(({ readings }) => readings),
    roster,
  );
  const anyNamed = found.some(({ readings }) => readings.length > 0);
  const named: Named[] = [];
  const others: InputFile[] = [];
  for (const { file, readings, rest } of found) {
    const name = choose(readings);
    if (name) named.push({ file, name, chosenPath: [name.file, ...rest].filter(Boolean).join("/") });
    else if (anyNamed) others.push({ ...file, path: file.path.split("/").slice(wrappers).join("/") });
    else others.push(file);
  }

  const stems = named.flatMap(({ name }) => (name.lms === "blackboard" ? [name.id] : []));
  const usernameIn = usernameFinder(stems, roster, title);
  const bundles = new Map<string, Bundle>();
  const isBlind = isBlindDownload(named.map(({ name }) => name));
  for (const group of groupBy(named, ({ name }) => `${name.lms}:${name.id || name.name}`).values()) {
    const { lms, id, name, arrival } = group[0].name;
    const isNameless = lms === "moodle" && id !== "" && (isBlind || isParticipant(name));
    const anonymous = group[0].name.anonymous || isNameless || (isAnonymous && lms === "moodle");
    const receiptFile = group.find(({ chosenPath }) => chosenPath === "");
    const receipt = receiptFile ? await readReceipt(receiptFile.file) : {};
    const isBlackboard = lms === "blackboard";
    const lmsId = isBlackboard ? usernameIn(id, receipt.username) : id;
    const student: Student = {
      key: `${lms}:${lmsId || name}`,
      name: isBlackboard ? (receipt.name ?? lmsId) : isNameless ? `Participant ${id}` : name,
      lms,
      ...(lmsId && { lmsId }),
      ...(anonymous && { anonymous }),
    };
    const uploads = group.filter(({ chosenPath }) => chosenPath !== "").map(uploadOf);
    const nameIs = anonymous ? "hidden" : isBlackboard && !receipt.name ? "username" : "real";
    const earlier = bundles.get(student.key);
    if (earlier) earlier.uploads.push(...uploads);
    else bundles.set(student.key, { student, nameIs, arrival, uploads });
  }
  return { bundles: [...bundles.values()], others };
}
