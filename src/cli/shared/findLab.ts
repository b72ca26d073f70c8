import { closestWord } from "../../core/base/spelling.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { KnownExercises } from "../../core/labs/labFile.ts";
import { labFromFragment } from "../../core/labs/link.ts";
import { loadLabs, readLabFile } from "../../node/labs.ts";
import { UsageError } from "./exit.ts";
import type { ExercisesOption } from "./options.ts";

/** A lab by its id, its file or its link. A link is only read, never fetched. */
export async function findLab(
  idOrFileOrLink: string,
  packs: KnownExercises,
  { exercises }: ExercisesOption = {},
): Promise<Lab> {
  const labs = await loadLabs(packs, exercises);
  const id = /^https?:\/\/.*\/labs\/([^/#?]+)\/?(?:[#?].*)?$/.exec(idOrFileOrLink)?.[1] ?? idOrFileOrLink;
  const fragment = /(?:^|#)(v\d+\..*)/s.exec(idOrFileOrLink)?.[1];
  const lab = labs.find((each) => each.id === id) ?? (await readLabFile(idOrFileOrLink, packs));
  if (lab) return lab;
  if (/\.ya?ml$/i.test(id)) throw new UsageError(`${id}: There is no such file.`);
  if (fragment) return labFromFragment(fragment, packs);
  if (/^https?:/.test(id))
    throw new UsageError(
      "This link holds no lab. Copy all of it, with the part after the #, and put it in quotes.",
    );
  const ids = labs.map((each) => each.id);
  const meant = closestWord(id, ids);
  throw new UsageError(
    `There is no lab or file called ${id}. ${meant ? `Did you mean ${meant}?` : `Give a lab's file, its link, or one of ${ids.join(", ")}. A lab in your own folder needs --exercises DIR.`}`,
  );
}
