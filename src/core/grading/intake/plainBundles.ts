import { groupBy } from "../../base/collections.ts";
import type { InputFile } from "../submission.ts";
import { isLikelyWork } from "./contents.ts";
import type { ExerciseFinder } from "./exercises.ts";
import {
  areOneStudents,
  type Bundled,
  bundleOf,
  classify,
  type LooseFile,
  looseBundles,
} from "./looseFiles.ts";
import { fold } from "./paths.ts";

interface Folder {
  name: string;
  /** With paths from this folder. */
  files: InputFile[];
}

interface Context {
  /** The name for the one student, if these files are all one student's. */
  name: string;
  /** A section's folder with its `/`, or nothing. Wrapping folders are left out, so that keys do not depend on them. */
  within: string;
  /** Whether other files of the same upload were named by an LMS. */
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

function isProjectFolder({ name }: Folder, { called, packs }: ExerciseFinder): boolean {
  return (
    PROJECT_FOLDER.test(name) ||
    called(name) !== undefined ||
    packs.some(({ id }) => id.startsWith(`${name}/`))
  );
}

/** Whether a folder holds several students: hand-ins with different names, or many folders with the same exercise. */
async function isSection({ files }: Folder, exercises: ExerciseFinder): Promise<boolean> {
  const { top, folders } = divide(files);
  const work = folders
    .filter((folder) => !isProjectFolder(folder, exercises))
    .flatMap((folder) => [...new Set(folder.files.flatMap(({ path }) => exercises.namedBy(path)?.id ?? []))]);
  if ([...groupBy(work, String).values()].some(({ length }) => length >= FEWEST_IN_SECTION)) return true;
  const likely = top.filter(({ path }) => /\.json$/i.test(path));
  const owners = new Set<string>();
  if (likely.length > 1)
    for (const file of likely) owners.add(fold((await classify(file, exercises)).owner ?? ""));
  owners.delete("");
  return owners.size > 1;
}

/** Sorts files that no LMS named: a folder, zip or hand-in for each student, or one student's own files. */
export async function plainBundles(
  files: InputFile[],
  exercises: ExerciseFinder,
  context: Context,
): Promise<Bundled> {
  const { name, within, besideLms } = context;
  const divided = divide(files);
  const hasWorkAtTop = divided.top.some(({ path }) => exercises.namedBy(path));
  const isProject = divided.folders.every(
    (folder) => isProjectFolder(folder, exercises) || (hasWorkAtTop && !folder.files.some(isLikelyWork)),
  );
  const { top, folders } = isProject ? { top: files, folders: [] } : divided;
  const loose: LooseFile[] = [];
  for (const file of top) if (!INSTRUCTORS_FILE.test(file.path)) loose.push(await classify(file, exercises));

  const [only] = folders;
  const isNote = ({ file, kind }: LooseFile): boolean =>
    kind === "given" || (kind === "other" && /\.txt$/i.test(file.path));
  if (only && folders.length === 1 && loose.every(isNote)) {
    const isLabsName = [exercises.lab.id, exercises.lab.title].some((text) => fold(text) === fold(only.name));
    const inner = await plainBundles(only.files, exercises, {
      ...context,
      name: isLabsName ? name : only.name,
    });
    return { ...inner, unassigned: [...looseBundles(loose, within, true).unassigned, ...inner.unassigned] };
  }
  if (!only && (!besideLms || name !== "") && areOneStudents(loose)) {
    const theirs = loose.map(({ file }) => file);
    return {
      bundles: [bundleOf(`folder:${within}${name}`, name || "Unnamed student", "stand-in", theirs)],
      unassigned: [],
    };
  }

  const bundled = looseBundles(loose, within, besideLms);
  for (const folder of folders) {
    if (await isSection(folder, exercises)) {
      const section = await plainBundles(folder.files, exercises, {
        ...context,
        within: `${within}${folder.name}/`,
      });
      bundled.bundles.push(...section.bundles);
      bundled.unassigned.push(...section.unassigned);
    } else {
      const nameIs = /\d/.test(folder.name) ? "username" : "real";
      bundled.bundles.push(bundleOf(`folder:${within}${folder.name}`, folder.name, nameIs, folder.files));
    }
  }
  return bundled;
}
