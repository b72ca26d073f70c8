import ts from "typescript";
import { buildPacks } from "../core/exercises/build.ts";
import type { SolvedPack } from "../core/exercises/pack.ts";
import { type ExerciseFolder, openExerciseFolder } from "./exerciseFiles.ts";
import { loadTools } from "./tools.ts";

/** Compiles a folder of exercises. They may use those in `known`. With `warn`, a broken picture does not stop it. */
export async function buildFolder(
  root: string,
  known?: ReadonlyMap<string, SolvedPack>,
  warn?: (message: string) => void,
): Promise<{ folder: ExerciseFolder; packs: Map<string, SolvedPack> }> {
  const { esbuild, compile } = await loadTools();
  const folder = await openExerciseFolder(root, esbuild);
  return { folder, packs: await buildPacks(folder, { compile, ts, warn }, known) };
}
