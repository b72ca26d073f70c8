import { memoize } from "../../core/base/memoize.ts";
import type { SolvedPack } from "../../core/exercises/pack.ts";
import { loadPacks } from "../../node/packs.ts";

/** Every exercise, read once for the whole build. */
export const allPacks = memoize<void, Promise<Map<string, SolvedPack>>>(loadPacks);
