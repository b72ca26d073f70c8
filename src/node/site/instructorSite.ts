import { join } from "node:path";
import { InputError } from "../../core/base/inputError.ts";
import { studentLab } from "../../core/exercises/inline/exercise.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { packJson } from "../../core/exercises/packJson.ts";
import { Html } from "../../core/grading/reports/html.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { anchorOf } from "../../core/lessons/lessonLink.ts";
import {
  ADDED_CONTENT_FILE,
  ADDED_CONTENT_VERSION,
  type AddedContent,
} from "../../core/protocol/addedContent.ts";
import { RELEASE_FILE } from "../../core/protocol/release.ts";
import { buildFolder } from "../buildFolder.ts";
import { loadLabs } from "../labs.ts";
import { loadPacks } from "../packs.ts";
import { SITE_DIR } from "../paths.ts";
import type { SiteFiles } from "../server.ts";
import { listedExercise } from "./listedExercise.ts";
import { publishPacks } from "./publish.ts";
import { releaseList } from "./releaseList.ts";
import { fillTemplate } from "./templates.ts";

export interface InstructorSite {
  /** What the folder adds to `dist/`, or replaces there. Students may have all of it. */
  files: SiteFiles;
  list: AddedContent;
}

async function addedLabs(root: string, packs: ReadonlyMap<string, Pack>): Promise<Lab[]> {
  const shipped = new Set((await loadLabs()).map(({ id }) => id));
  const all = await loadLabs(packs, root);
  const folders = new Map<string, string>();
  for (const { id } of all) {
    // Each is a folder, and Windows and macOS ignore the case of a name.
    const other = folders.get(id.toLowerCase());
    if (other)
      throw new InputError(
        `${join(root, "labs")}: The ids ${other} and ${id} differ only in case. Change one.`,
      );
    folders.set(id.toLowerCase(), id);
  }
  // A teacher's file has the solutions and private cases of the exercises that are written in it.
  return all.filter(({ id }) => !shipped.has(id)).map(studentLab);
}

/** An instructor's folder as part of the site. It throws if anything in the folder is broken. */
export async function instructorSite(root: string): Promise<InstructorSite> {
  const shipped = await loadPacks();
  const { folder, packs: solved } = await buildFolder(root, shipped, console.warn);
  const taken = folder.ids.find((id) => shipped.has(id));
  if (taken !== undefined) {
    const reason = `Stepwise has an exercise called ${taken}, and its lessons need it. Rename your folder.`;
    throw InputError.at(folder.describe(taken), reason);
  }
  const labs = await addedLabs(root, new Map([...shipped, ...solved]));
  if (solved.size === 0 && labs.length === 0) {
    const reason = "It holds no exercise and no lab. An exercise is a folder with a task.md.";
    throw InputError.at(folder.describe(""), reason);
  }
  const packs = await publishPacks(solved.values(), folder.describe);

  const exercises = packs.map(listedExercise);
  const list: AddedContent = { version: ADDED_CONTENT_VERSION, exercises, labs };
  const files = new Map([[ADDED_CONTENT_FILE, JSON.stringify(list)]]);
  for (const pack of packs) {
    const { id, title } = pack;
    const page = `exercises/${id}/index.html`;
    const filling = { id, title, anchor: anchorOf(id), task: new Html(pack.taskHtml) };
    files.set(page, await fillTemplate("exercise", page, filling));
    files.set(`packs/${id}.json`, JSON.stringify(packJson(pack)));
  }
  for (const { id, title } of labs) {
    const page = `labs/${id}/index.html`;
    files.set(page, await fillTemplate("lab", page, { id, title }));
  }
  files.set(RELEASE_FILE, releaseList(SITE_DIR, files));
  return { files, list };
}
