import { closest } from "fastest-levenshtein";
import { loadPacks } from "../node/packs.ts";
import type { Pack, SolvedPack } from "../packs/pack.ts";
import { UsageError } from "./exit.ts";
import type { ExercisesOption } from "./options.ts";

/** The exercises that ship, and an instructor's own. */
export async function loadCatalogue({ exercises }: ExercisesOption): Promise<Map<string, SolvedPack>> {
  const shipped = await loadPacks();
  if (exercises === undefined) return shipped;
  const { buildFolder } = await import("../node/buildFolder.ts");
  return new Map([...shipped, ...(await buildFolder(exercises, shipped)).packs]);
}

export function findPack<Found extends Pack>(packs: ReadonlyMap<string, Found>, id: string): Found {
  const pack = packs.get(id);
  if (pack) return pack;
  const ids = [...packs.keys()];
  const nearest = ids.find((known) => known.endsWith(`/${id}`)) ?? closest(id, ids);
  throw new UsageError(
    `There is no exercise called ${id}. Did you mean ${nearest}? "stepwise list" shows them all.`,
  );
}
