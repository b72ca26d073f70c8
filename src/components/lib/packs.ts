import { loadPacks } from "../../node/packs.ts";
import type { SolvedPack } from "../../packs/pack.ts";

let packs: Promise<Map<string, SolvedPack>> | undefined;

/** Every exercise, read once for the whole build. */
export function allPacks(): Promise<Map<string, SolvedPack>> {
  packs ??= loadPacks();
  return packs;
}
