import { readFile, stat } from "node:fs/promises";
import { closestWord } from "../feedback/names/spelling.ts";
import { InputError, type Lab } from "../labs/lab.ts";
import { type KnownExercises, readLab } from "../labs/labFile.ts";
import { LAB_LIMITS } from "../labs/labSchema.ts";
import { labFromFragment } from "../labs/link.ts";
import { loadLabs } from "../node/labs.ts";
import { decodeText, NotTextError } from "../packs/text.ts";
import { UsageError } from "./exit.ts";

/** No encoding takes more bytes than this for a file within the limit. */
const MOST_BYTES = 4 * LAB_LIMITS.characters;

/** Undefined when there is no such file. */
export async function readLabFile(file: string, packs: KnownExercises): Promise<Lab | undefined> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  if (stats.size > MOST_BYTES)
    throw new InputError(
      `${file}: It has ${stats.size} bytes. A lab file can have ${LAB_LIMITS.characters} characters.`,
    );
  const text = await readFile(file)
    .then(decodeText)
    .catch((error: Error) => {
      throw new InputError(
        `${file}: ${error instanceof NotTextError ? "It is not text. A lab is a YAML file." : error.message}`,
      );
    });
  return readLab(text, file, packs);
}

/** A lab by its id, its file or its link. A link is only read, never fetched. */
export async function findLab(idOrFileOrLink: string, packs: KnownExercises): Promise<Lab> {
  const labs = await loadLabs();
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
    `There is no lab or file called ${id}. ${meant ? `Did you mean ${meant}?` : `Give a lab's file, its link, or one of ${ids.join(", ")}.`}`,
  );
}
