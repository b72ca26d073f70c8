import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Pack } from "../../core/exercises/pack.ts";

/** An exercise of the catalogue, or an inline one of this folder's lab. The lab reader is slow to load. */
export async function findExercise(packs: Catalogue, id: string): Promise<Pack> {
  return packs.get(id) ?? (await import("./labFolder.ts")).findLabExercise(packs, id);
}
