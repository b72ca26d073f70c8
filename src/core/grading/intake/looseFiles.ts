import { groupBy } from "../../base/collections.ts";
import type { InputFile } from "../submission.ts";
import type { Bundle } from "./bundle.ts";
import { readContents } from "./contents.ts";
import { copyNumber, type ExerciseFinder } from "./exercises.ts";
import { fitsOf } from "./fit.ts";
import { bareName, baseName, fold, stemOf } from "./paths.ts";

export interface Bundled {
  bundles: Bundle[];
  unassigned: string[];
}

/** A file that is in no student's folder, and what a first look at it shows. */
export interface LooseFile {
  file: InputFile;
  kind: "hand-in" | "zip" | "exercise" | "program" | "given" | "other";
  /** Whose it is, if the file or its name says. */
  owner?: string;
  /** The exercises that a `program` could serve for. */
  serves?: string[];
}

export function bundleOf(key: string, name: string, nameIs: Bundle["nameIs"], files: InputFile[]): Bundle {
  const arrival = { kind: "unknown" } as const;
  return {
    student: { key, name },
    nameIs,
    arrival,
    uploads: files.map((file) => ({ file, arrival, order: 0 })),
  };
}

/** `Ada Lovelace - is-vowel.ts`, as Google Classroom names files, or the other way round, or `ada_is-vowel.ts`. */
function splitOwner(file: InputFile, exercises: ExerciseFinder): LooseFile | undefined {
  const title = bareName(file.path);
  const extension = baseName(file.path).slice(title.length);
  for (const { 0: gap, index } of title.matchAll(/ - |_/g)) {
    const sides = [title.slice(0, index), title.slice(index + gap.length)];
    for (const [owner, work] of gap === "_" ? [sides] : [sides, sides.toReversed()])
      if (owner && work && exercises.called(stemOf(work)))
        return { file: { ...file, path: work + extension }, kind: "exercise", owner };
  }
  return undefined;
}

export async function classify(file: InputFile, exercises: ExerciseFinder): Promise<LooseFile> {
  if (/\.zip$/i.test(file.path)) return { file, kind: "zip" };
  const [content] = await readContents(file);
  if (content?.kind === "hand-in") return { file, kind: "hand-in", owner: content.handIn.name };
  if (content?.kind === "support") return { file, kind: "given" };
  if (exercises.namedBy(file.path)) return { file, kind: "exercise" };
  const owned = splitOwner(file, exercises);
  if (owned || content?.kind !== "text") return owned ?? { file, kind: "other" };
  const serves = [...fitsOf(content.text, exercises.packs).keys()].map(({ id }) => id);
  return { file, kind: serves.length > 0 ? "program" : "other", serves };
}

/** Whether loose files are one student's, and not one from each student. */
export function areOneStudents(loose: LooseFile[]): boolean {
  const ofKind = (wanted: LooseFile["kind"]): LooseFile[] => loose.filter(({ kind }) => kind === wanted);
  const owners = new Set(loose.flatMap(({ owner }) => owner ?? []));
  if (owners.size > 1 || ofKind("zip").length > 1 || ofKind("exercise").some(({ owner }) => owner))
    return false;
  const programs = [...groupBy(ofKind("program"), ({ file }) => bareName(file.path)).values()];
  if (ofKind("exercise").length > Math.max(0, programs.length - 2)) return true;
  const served = programs.flatMap(([first]) => first.serves ?? []);
  return (
    ofKind("hand-in").length + ofKind("zip").length === 0 &&
    served.length > 0 &&
    new Set(served).size === served.length
  );
}

/** One row for each owner that the files name. Two hand-ins with one name may be two people's, so each has its own. */
export function looseBundles(loose: LooseFile[], within: string, besideLms: boolean): Bundled {
  const bundled: Bundled = { bundles: [], unassigned: [] };
  const handIns = loose.filter(({ kind }) => kind === "hand-in");
  for (const [name, group] of groupBy(handIns, ({ owner }) => fold(owner ?? "")))
    for (const { file } of group.toSorted((a, b) => copyNumber(a.file.path) - copyNumber(b.file.path))) {
      const sender = `name:${within}${name}`;
      const key = name && group.length === 1 ? sender : `file:${within}${file.path}`;
      const bundle = bundleOf(key, bareName(file.path), "stand-in", [file]);
      bundled.bundles.push(name && key !== sender ? { ...bundle, sender } : bundle);
    }
  const rest = loose.filter(({ file, kind, owner }) => {
    if (kind === "hand-in" || kind === "given") return false;
    if (owner || (kind !== "exercise" && !(besideLms && kind === "other"))) return true;
    bundled.unassigned.push(
      `${within}${file.path}: nothing says whose it is. Put it in a folder with the student's name.`,
    );
    return false;
  });
  for (const [name, group] of groupBy(rest, ({ file, owner }) => owner ?? bareName(file.path))) {
    const files = group.map(({ file }) => file);
    bundled.bundles.push(bundleOf(`file:${within}${name}`, name, "stand-in", files));
  }
  return bundled;
}
