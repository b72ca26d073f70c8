import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Pack } from "../../core/exercises/pack.ts";

/** An exercise of the catalogue, or one that the lab in this folder carries. What reads a lab is slow to load. */
export async function findExercise(packs: Catalogue, id: string): Promise<Pack> {
  return packs.get(id) ?? (await import("./labFolder.ts")).findLabExercise(packs, id);
}
