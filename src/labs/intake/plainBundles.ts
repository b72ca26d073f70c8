import type { InputFile } from "../submission.ts";
import type { Bundle } from "./bundle.ts";
import { isSupport, readContents } from "./contents.ts";
import { type Exercises, fitOf, outlineOf } from "./exercises.ts";
import { baseName, fold, groupBy, stemOf, titleOf } from "./paths.ts";

export interface Sorted {
  bundles: Bundle[];
  unplaced: string[];
}

/** A file that is in no student's folder, and what a first look at it shows. */
interface Loose {
  file: InputFile;
  kind: "hand-in" | "zip" | "exercise" | "program" | "given" | "other";
  /** Whose it is, if the file or its name says. */
  owner?: string;
  /** The exercises that a `program` could serve for. */
  serves?: string[];
}

const PROJECT_FOLDER = /^(src|source|types|tasks|tests?|dist|build|out|lib|exercises|old|backup)$/i;
const INSTRUCTORS_FILE = /(\.(csv|tsv|xlsx?)|^index\.html?)$/i;

function bundleOf(key: string, name: string, nameIs: Bundle["nameIs"], files: InputFile[]): Bundle {
  const arrival = { kind: "unknown" } as const;
  return {
    student: { key, name },
    nameIs,
    arrival,
    uploads: files.map((file) => ({ file, arrival, order: 0 })),
  };
}

/** `Ada Lovelace - is-vowel.ts`, as Google Classroom names files, or the other way round, or `ada_is-vowel.ts`. */
function splitOwner(file: InputFile, exercises: Exercises): Loose | undefined {
  const title = titleOf(file.path);
  const extension = baseName(file.path).slice(title.length);
  for (const { 0: gap, index } of title.slice(0, 255).matchAll(/ - |_/g)) {
    const sides = [title.slice(0, index), title.slice(index + gap.length)];
    for (const [owner, work] of gap === "_" ? [sides] : [sides, sides.toReversed()])
      if (owner && work && exercises.called(stemOf(work)))
        return {
          file: { size: file.size, read: () => file.read(), path: work + extension },
          kind: "exercise",
          owner,
        };
  }
  return undefined;
}

async function lookAt(file: InputFile, exercises: Exercises): Promise<Loose> {
  if (/\.zip$/i.test(file.path)) return { file, kind: "zip" };
  const [content] = await readContents(file);
  if (content?.kind === "hand-in")
    return { file, kind: "hand-in", owner: content.handIn.name.normalize().trim() };
  if (content?.kind === "support") return { file, kind: "given" };
  if (exercises.namedBy(file.path)) return { file, kind: "exercise" };
  const owned = splitOwner(file, exercises);
  if (owned || content?.kind !== "text") return owned ?? { file, kind: "other" };
  const outline = outlineOf(content.text);
  const serves = exercises.packs.filter((pack) => fitOf(outline, pack) > 0).map(({ id }) => id);
  return { file, kind: serves.length > 0 ? "program" : "other", serves };
}

/** Whether loose files are one student's, and not one from each student. */
function areOneStudents(loose: Loose[]): boolean {
  const ofKind = (wanted: Loose["kind"]): Loose[] => loose.filter(({ kind }) => kind === wanted);
  const owners = new Set(loose.flatMap(({ owner }) => owner ?? []));
  if (owners.size > 1 || ofKind("zip").length > 1 || ofKind("exercise").some(({ owner }) => owner))
    return false;
  const programs = [...groupBy(ofKind("program"), ({ file }) => titleOf(file.path)).values()];
  if (ofKind("exercise").length > Math.max(0, programs.length - 2)) return true;
  const served = programs.flatMap(([first]) => first?.serves ?? []);
  return (
    ofKind("hand-in").length + ofKind("zip").length === 0 &&
    served.length > 0 &&
    new Set(served).size === served.length
  );
}

/** One row for each owner that the files name. Two hand-ins with one name may be two people's, so each has its own. */
function looseBundles(loose: Loose[], within: string, besideLms: boolean): Sorted {
  const sorted: Sorted = { bundles: [], unplaced: [] };
  const handIns = loose.filter(({ kind }) => kind === "hand-in");
  for (const [name, group] of groupBy(handIns, ({ owner }) => fold(owner ?? "")))
    for (const { file } of group) {
      const key = name && group.length === 1 ? `name:${within}${name}` : `file:${within}${file.path}`;
      sorted.bundles.push(bundleOf(key, titleOf(file.path), "stand-in", [file]));
    }
  const rest = loose.filter(({ file, kind, owner }) => {
    if (kind === "hand-in" || kind === "given") return false;
    if (owner || (kind !== "exercise" && !(besideLms && kind === "other"))) return true;
    sorted.unplaced.push(
      `${within}${file.path}: nothing says whose it is. Put it in a folder with the student's name.`,
    );
    return false;
  });
  for (const [name, group] of groupBy(rest, ({ file, owner }) => owner ?? titleOf(file.path)))
    sorted.bundles.push(
      bundleOf(
        `file:${within}${name}`,
        name,
        "stand-in",
        group.map(({ file }) => file),
      ),
    );
  return sorted;
}

function isProjectFolder(name: string, exercises: Exercises): boolean {
  return (
    PROJECT_FOLDER.test(name) ||
    exercises.called(name) !== undefined ||
    exercises.packs.some(({ id }) => id.startsWith(`${name}/`))
  );
}

/** The names in the hand-ins directly inside a folder. Several show that it is a section's, not a student's. */
async function countOwners(files: InputFile[], exercises: Exercises): Promise<number> {
  const likely = files.filter(({ path }) => /^[^/]+\.json$/i.test(path) && !isSupport(path));
  const owners = new Set<string>();
  if (likely.length > 1)
    for (const file of likely) owners.add(fold((await lookAt(file, exercises)).owner ?? ""));
  owners.delete("");
  return owners.size;
}

interface Place {
  /** The name for the one student, if these files are all one student's. */
  name: string;
  /** The section's folder, with a `/`, or nothing. Wrapping folders are left out, so that keys do not depend on them. */
  within: string;
  besideLms: boolean;
}

/** Sorts files that no LMS named: a folder, zip or hand-in for each student, or one student's own files. */
export async function plainBundles(files: InputFile[], exercises: Exercises, place: Place): Promise<Sorted> {
  const byFolder = groupBy(files, ({ path }) => {
    const folder = path.slice(0, Math.max(0, path.indexOf("/")));
    return isProjectFolder(folder, exercises) ? "" : folder;
  });
  const top = byFolder.get("") ?? [];
  byFolder.delete("");
  const folders = [...byFolder].map(([name, inside]) => ({
    name,
    files: inside.map((file) => ({
      size: file.size,
      read: () => file.read(),
      path: file.path.slice(name.length + 1),
    })),
  }));
  const loose: Loose[] = [];
  for (const file of top) if (!INSTRUCTORS_FILE.test(file.path)) loose.push(await lookAt(file, exercises));

  const [only] = folders;
  const { name, within, besideLms } = place;
  if (only && folders.length === 1) {
    const isWrapper = loose.every(
      ({ file, kind }) => kind === "given" || (kind === "other" && /\.txt$/i.test(file.path)),
    );
    if (isWrapper) {
      const isLabsName = [exercises.lab.id, exercises.lab.title].some(
        (text) => fold(text) === fold(only.name),
      );
      const inner = await plainBundles(only.files, exercises, {
        ...place,
        name: isLabsName ? name : only.name,
      });
      return { ...inner, unplaced: [...looseBundles(loose, within, true).unplaced, ...inner.unplaced] };
    }
  }
  if (!only && !besideLms && areOneStudents(loose))
    return {
      bundles: [
        bundleOf(
          `folder:${within}${name}`,
          name,
          "stand-in",
          loose.map(({ file }) => file),
        ),
      ],
      unplaced: [],
    };

  const sorted = looseBundles(loose, within, besideLms);
  for (const folder of folders) {
    if ((await countOwners(folder.files, exercises)) < 2) {
      sorted.bundles.push(bundleOf(`folder:${within}${folder.name}`, folder.name, "real", folder.files));
      continue;
    }
    const section = await plainBundles(folder.files, exercises, {
      ...place,
      within: `${within}${folder.name}/`,
    });
    sorted.bundles.push(...section.bundles);
    sorted.unplaced.push(...section.unplaced);
  }
  return sorted;
}
