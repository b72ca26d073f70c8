import { loadPacks } from "../../node/packs.ts";
import type { Pack } from "../../packs/pack.ts";

let packs: Promise<Map<string, Pack>> | undefined;

/** Every exercise, read once for the whole build. */
export function allPacks(): Promise<Map<string, Pack>> {
  packs ??= loadPacks();
  return packs;
}

/** `place` is where the id was written, for the error when there is no such exercise. */
export async function packNamed(id: string, place: string): Promise<Pack> {
  const pack = (await allPacks()).get(id);
  if (!pack) throw new Error(`${place}: there is no exercise "${id}". An id is a folder under exercises/.`);
  return pack;
}
