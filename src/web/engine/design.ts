// A design is read by the language worker, and its examples are run by the engine. Import this lazily.

import { declarationsOf, type PackHelper } from "../../core/exercises/pack.ts";
import type { Design, FunctionProgress } from "../../core/plans/design/design.ts";
import { tryExamples } from "./client.ts";
import { askLanguage } from "./language/client.ts";

export interface DesignProgress {
  design: Design;
  /** In the order of `design.functions`. */
  progress: FunctionProgress[];
}

/** What any program's functions are, and how each does on its own examples. Undefined for one too large to read. */
export async function readProgress(
  source: string,
  helpers: readonly PackHelper[],
  signal: AbortSignal,
): Promise<DesignProgress | undefined> {
  const design = await askLanguage((service) => service.readDesign(source, declarationsOf(helpers)));
  return design && { design, progress: await tryExamples(design, helpers, signal) };
}
