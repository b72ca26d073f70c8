import { readFile } from "node:fs/promises";
import type { SolvedPack } from "../core/exercises/pack.ts";
import { type PackJson, readSolvedPack } from "../core/exercises/packJson.ts";
import { PACKS_FILE } from "./paths.ts";

/** The exercises that ship with Stepwise, as the build compiled them. */
export async function loadPacks(): Promise<Map<string, SolvedPack>> {
  const packs: PackJson[] = JSON.parse(await readFile(PACKS_FILE, "utf8"));
  return new Map(packs.map((pack) => [pack.id, readSolvedPack(pack)]));
}
