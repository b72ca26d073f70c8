import type { Lab } from "../../labs/lab.ts";
import type { Pack } from "../../packs/pack.ts";
import { fetchPack } from "../engine/packs.ts";

export async function fetchLabPacks({ exercises }: Lab): Promise<Map<string, Pack>> {
  const packs = await Promise.all(exercises.map(({ id }) => fetchPack(id)));
  return new Map(packs.map((pack) => [pack.id, pack]));
}
