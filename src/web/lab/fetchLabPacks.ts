import { isCarried } from "../../core/exercises/inline/exercise.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { fetchPack } from "../engine/packs.ts";

export async function fetchLabPacks(lab: Lab): Promise<Map<string, Pack>> {
  const fetched = await Promise.all(
    lab.exercises.filter(({ id }) => !isCarried(lab, id)).map(({ id }) => fetchPack(id)),
  );
  const packs = new Map(fetched.map((pack) => [pack.id, pack]));
  // Most labs have no inline exercise, and their pages need no Markdown reader.
  return lab.own ? (await import("../../core/exercises/inline/pack.ts")).withInlinePacks(lab, packs) : packs;
}
