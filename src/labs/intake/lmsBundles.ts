import { decodeText } from "../../packs/text.ts";
import type { InputFile, Student } from "../submission.ts";
import type { Bundle, Upload } from "./bundle.ts";
import { MOST_FILE_BYTES } from "./limits.ts";
import { type LmsName, readingChooser, readLmsName } from "./lmsNames.ts";
import { fold, groupBy } from "./paths.ts";

interface Named {
  file: InputFile;
  name: LmsName;
  /** The part of the path that the student chose. */
  own: string;
}

/** The first part of a path that an LMS named, and what follows it. */
function findLmsPart(path: string, wrappers: number): { readings: LmsName[]; rest: string[] } {
  const parts = path.split("/");
  for (const [index, part] of parts.entries()) {
    const rest = parts.slice(index + 1);
    // People also write names like `lab_6_2_final`, so Canvas's pattern needs long ids unless it is a file at the top.
    const plausible = ({ lms, id, upload = 0 }: LmsName): boolean =>
      lms !== "canvas" ||
      (index >= wrappers && ((index === wrappers && rest.length === 0) || (id.length > 2 && upload > 999)));
    const readings = readLmsName(part).filter(plausible);
    if (readings.length > 0) return { readings, rest };
  }
  return { readings: [], rest: [] };
}

/** How many folders are round every one of the files. */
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

/** Whether these look like an LMS's download, and not like one student's own files. */
export function isLmsDownload(files: InputFile[]): boolean {
  const wrappers = countWrappers(files);
  return (
    files.filter(({ path }) => findLmsPart(path, wrappers).readings.length > 0).length * 2 > files.length
  );
}

async function readReceipt({ file }: Named): Promise<{ name?: string; username?: string }> {
  try {
    const text = file.size > MOST_FILE_BYTES ? "" : decodeText(await file.read());
    const [, name, username] = /^[^:\n]{1,20}: *(.{1,200}) \((\S+)\) *(?:\n|$)/.exec(text) ?? [];
    return { name, username };
  } catch {
    // The file's name still says whose it is.
    return {};
  }
}

/** Splits Blackboard's `<assignment>_<username>`, where both may hold `_`. */
function usernameFinder(
  stems: string[],
  roster: ReadonlySet<string>,
  title: string,
): (stem: string, onReceipt?: string) => string {
  const distinct = [...new Set(stems)];
  const cutsOf = (stem: string): number[] => [...stem.matchAll(/_/g)].map(({ index }) => index + 1);
  const [first = ""] = distinct;
  const shared = cutsOf(first).findLast((cut) =>
    distinct.every((stem) => stem.startsWith(first.slice(0, cut))),
  );
  return (stem, onReceipt) => {
    if (onReceipt && stem.endsWith(`_${onReceipt}`)) return onReceipt;
    const cuts = cutsOf(stem);
    const cut =
      cuts.find((at) => roster.has(stem.slice(at).toLowerCase())) ??
      cuts.find((at) => fold(stem.slice(0, at)) === fold(title)) ??
      shared ??
      cuts.at(-1);
    return stem.slice(cut);
  };
}

function uploadOf({ file, name, own }: Named): Upload {
  return {
    file: { size: file.size, read: () => file.read(), path: own },
    arrival: name.arrival,
    order: name.upload ?? 0,
  };
}

/** Sorts the files that an LMS named by student, and gives back the others. */
export async function lmsBundles(
  files: InputFile[],
  usernames: string[],
  title: string,
): Promise<{ bundles: Bundle[]; others: InputFile[] }> {
  const roster = new Set(usernames.map((username) => username.toLowerCase()));
  const wrappers = countWrappers(files);
  const found = files.map((file) => ({ file, ...findLmsPart(file.path, wrappers) }));
  const choose = readingChooser(
    found.map(({ readings }) => readings),
    roster,
  );
  const anyNamed = found.some(({ readings }) => readings.length > 0);
  const named: Named[] = [];
  const others: InputFile[] = [];
  for (const { file, readings, rest } of found) {
    const name = choose(readings);
    if (name) named.push({ file, name, own: [name.file, ...rest].filter(Boolean).join("/") });
    else
      others.push({
        ...file,
        path: file.path
          .split("/")
          .slice(anyNamed ? wrappers : 0)
          .join("/"),
      });
  }

  const stems = named.flatMap(({ name }) => (name.lms === "blackboard" ? [name.id] : []));
  const usernameIn = usernameFinder(stems, roster, title);
  const bundles = new Map<string, Bundle>();
  for (const group of groupBy(named, ({ name }) => `${name.lms}:${name.id}`).values()) {
    if (!group[0]) continue;
    const { lms, id, name, anonymous, arrival } = group[0].name;
    const receiptFile = group.find(({ own }) => own === "");
    const receipt = receiptFile ? await readReceipt(receiptFile) : {};
    const isBlackboard = lms === "blackboard";
    const lmsId = isBlackboard ? usernameIn(id, receipt.username) : id;
    const student: Student = {
      key: `${lms}:${lmsId}`,
      name: isBlackboard ? (receipt.name ?? lmsId) : name,
      lms,
      lmsId,
    };
    const uploads = group.filter(({ own }) => own !== "").map(uploadOf);
    const nameIs = anonymous ? "hidden" : isBlackboard && !receipt.name ? "username" : "real";
    const earlier = bundles.get(student.key);
    if (earlier) earlier.uploads.push(...uploads);
    else bundles.set(student.key, { student, nameIs, arrival, uploads });
  }
  return { bundles: [...bundles.values()], others };
}
