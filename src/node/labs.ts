import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/base/inputError.ts";
import { decodeText } from "../core/base/text.ts";
import type { Lab } from "../core/labs/lab.ts";
import { type KnownExercises, readLab } from "../core/labs/labFile.ts";
import { LAB_LIMITS } from "../core/labs/labSchema.ts";
import { loadPacks } from "./packs.ts";
import { ROOT } from "./paths.ts";

const SHIPPED = "content/labs";
/** The order in which the games are taught. Any other lab comes after them. */
const FIRST = ["guess", "bagels", "wheel"];
/** No encoding takes more bytes than this for a file within the limit. */
const MOST_BYTES = 4 * LAB_LIMITS.characters;

const warned = new Set<string>();

/** One command may read a file several times. */
function warnOnce(warning: string): void {
  if (!warned.has(warning)) console.error(`Warning: ${warning}`);
  warned.add(warning);
}

/** Undefined when there is no such file. `name` is how a message writes it. */
export async function readLabFile(
  file: string,
  packs: KnownExercises,
  name = file,
): Promise<Lab | undefined> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  if (stats.size > MOST_BYTES)
    throw new InputError(
      `${name}: It has ${stats.size} bytes. A lab file can have ${LAB_LIMITS.characters} characters.`,
    );
  const bytes = await readFile(file).catch((error: Error) => {
    throw InputError.at(name, error.message);
  });
  return readLab(decodeText(bytes, name, "A lab is a YAML file."), name, packs, warnOnce);
}

async function labFilesIn(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => /^[^.].*\.ya?ml$/i.test(name)).sort();
}

/** The labs that ship, then those in `labs/` of an instructor's folder, whose exercises `packs` must hold too. */
export async function loadLabs(packs?: KnownExercises, exercisesDir?: string): Promise<Lab[]> {
  const known = packs ?? (await loadPacks());
  const labs = new Map<string, { lab: Lab; owner: string }>();

  async function add(folder: string, shownAs: string, owner?: string): Promise<void> {
    for (const name of await labFilesIn(folder)) {
      const file = join(shownAs, name);
      const lab = await readLabFile(join(folder, name), known, file);
      if (!lab) continue;
      const taken = labs.get(lab.id);
      if (taken)
        throw new InputError(`${file}: Its id, ${lab.id}, is that of ${taken.owner}. Give it another "id:".`);
      labs.set(lab.id, { lab, owner: owner ?? file });
    }
  }

  await add(join(ROOT, SHIPPED), SHIPPED, "a lab that ships with Stepwise");
  if (exercisesDir !== undefined) await add(join(exercisesDir, "labs"), join(exercisesDir, "labs"));
  const rank = ({ id }: Lab): number => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length);
  return [...labs.values()].map(({ lab }) => lab).sort((a, b) => rank(a) - rank(b));
}
