import type { SolvedPack } from "../../core/exercises/pack.ts";
import { loadPacks } from "../../node/packs.ts";

let packs: Promise<Map<string, SolvedPack>> | undefined;

/** Every exercise, read once for the whole build. */
export function allPacks(): Promise<Map<string, SolvedPack>> {
  packs ??= loadPacks();
  return packs;
}
