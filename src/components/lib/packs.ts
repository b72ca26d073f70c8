import { loadPacks } from "../../node/packs.ts";
import type { Pack } from "../../packs/pack.ts";

let packs: Promise<Map<string, Pack>> | undefined;

/** Every exercise, read once for the whole build. */
export function allPacks(): Promise<Map<string, Pack>> {
  packs ??= loadPacks();
  return packs;
}
