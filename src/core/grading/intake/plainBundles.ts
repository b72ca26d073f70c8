import { groupBy } from "../../base/collections.ts";
import type { InputFile } from "../submission.ts";
import { isLikelyWork } from "./contents.ts";
import type { Exercises } from "./exercises.ts";
import { areOneStudents, bundleOf, type Loose, lookAt, looseBundles, type Sorted } from "./looseFiles.ts";
import { fold } from "./paths.ts";

interface Folder {
  name: string;
  /** With paths from this folder. */
  files: InputFile[];
}

interface Place {
  /** The name for the one student, if these files are all one student's. */
  name: string;
  /** A section's folder with its `/`, or nothing. Wrapping folders are left out, so that keys do not depend on them. */
  within: string;
  besideLms: boolean;
}

const PROJECT_FOLDER = /^(src|source|types|tasks|tests?|dist|build|out|lib|exercises|old|backup)$/i;
const INSTRUCTORS_FILE = /(\.(csv|tsv|xlsx?)|^index\.html?)$/i;
/** Two folders with the same exercise are more often one student's copies than two students. */
const FEWEST_IN_SECTION = 3;

function divide(files: InputFile[]): { top: InputFile[]; folders: Folder[] } {
  const groups = groupBy(files, ({ path }) => path.slice(0, path.indexOf("/") + 1));
  const top = groups.get("") ?? [];
  groups.delete("");
  const folders = [...groups].map(([prefix, inside]) => ({
    name: prefix.slice(0, -1),
    files: inside.map((file) => ({ ...file, path: file.path.slice(prefix.length) })),
  }));
  return { top, folders };
}

function isProjectFolder({ name }: Folder, { called, packs }: Exercises): boolean {
  return (
    PROJECT_FOLDER.test(name) ||
    called(name) !== undefined ||
    packs.some(({ id }) => id.startsWith(`${name}/`))
  );
}

/** Whether a folder holds several students: hand-ins with different names, or many folders with the same exercise. */
async function isSection({ files }: Folder, exercises: Exercises): Promise<boolean> {
  const { top, folders } = divide(files);
  const work = folders
    .filter((folder) => !isProjectFolder(folder, exercises))
    .flatMap((folder) => [...new Set(folder.files.flatMap(({ path }) => exercises.namedBy(path)?.id ?? []))]);
  if ([...groupBy(work, String).values()].some(({ length }) => length >= FEWEST_IN_SECTION)) return true;
  const likely = top.filter(({ path }) => /\.json$/i.test(path));
  const owners = new Set<string>();
  if (likely.length > 1)
    for (const file of likely) owners.add(fold((await lookAt(file, exercises)).owner ?? ""));
  owners.delete("");
  return owners.size > 1;
}

/** Sorts files that no LMS named: a folder, zip or hand-in for each student, or one student's own files. */
export async function plainBundles(files: InputFile[], exercises: Exercises, place: Place): Promise<Sorted> {
  const { name, within, besideLms } = place;
  const divided = divide(files);
  const hasOwnWork = divided.top.some(({ path }) => exercises.namedBy(path));
  const isProject = divided.folders.every(
    (folder) => isProjectFolder(folder, exercises) || (hasOwnWork && !folder.files.some(isLikelyWork)),
  );
  const { top, folders } = isProject ? { top: files, folders: [] } : divided;
  const loose: Loose[] = [];
  for (const file of top) if (!INSTRUCTORS_FILE.test(file.path)) loose.push(await lookAt(file, exercises));

  const [only] = folders;
  const isNote = ({ file, kind }: Loose): boolean =>
    kind === "given" || (kind === "other" && /\.txt$/i.test(file.path));
  if (only && folders.length === 1 && loose.every(isNote)) {
    const isLabsName = [exercises.lab.id, exercises.lab.title].some((text) => fold(text) === fold(only.name));
    const inner = await plainBundles(only.files, exercises, {
      ...place,
      name: isLabsName ? name : only.name,
    });
    return { ...inner, unplaced: [...looseBundles(loose, within, true).unplaced, ...inner.unplaced] };
  }
  if (!only && (!besideLms || name !== "") && areOneStudents(loose)) {
    const own = loose.map(({ file }) => file);
    return {
      bundles: [bundleOf(`folder:${within}${name}`, name || "Unnamed student", "stand-in", own)],
      unplaced: [],
    };
  }

  const sorted = looseBundles(loose, within, besideLms);
  for (const folder of folders) {
    if (await isSection(folder, exercises)) {
      const section = await plainBundles(folder.files, exercises, {
        ...place,
        within: `${within}${folder.name}/`,
      });
      sorted.bundles.push(...section.bundles);
      sorted.unplaced.push(...section.unplaced);
    } else {
      const nameIs = /\d/.test(folder.name) ? "username" : "real";
      sorted.bundles.push(bundleOf(`folder:${within}${folder.name}`, folder.name, nameIs, folder.files));
    }
  }
  return sorted;
}
