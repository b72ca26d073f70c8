import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Lab } from "../labs/lab.ts";
import { readLab } from "../labs/labFile.ts";
import { loadPacks } from "./packs.ts";
import { ROOT } from "./paths.ts";

const FOLDER = "content/labs";
/** The order in which the games are taught. Any other lab comes after them. */
const FIRST = ["guess", "bagels", "wheel"];

/** The labs that ship with Stepwise. */
export async function loadLabs(): Promise<Lab[]> {
  const packs = await loadPacks();
  const names = (await readdir(join(ROOT, FOLDER))).filter((name) => name.endsWith(".yaml")).sort();
  const labs = await Promise.all(
    names.map(async (name) =>
      readLab(await readFile(join(ROOT, FOLDER, name), "utf8"), `${FOLDER}/${name}`, packs),
    ),
  );
  const rank = ({ id }: Lab): number => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length);
  return labs.sort((a, b) => rank(a) - rank(b));
}
