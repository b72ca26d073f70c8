import { declarationsOf } from "../../src/core/exercises/pack.ts";
import { progressOf } from "../../src/core/plans/design/progress.ts";
import { loadAndReadDesign, loadTools } from "../../src/node/tools.ts";
import { packOf } from "./programs.ts";

/** Reads a program that has the Wheel's helpers, and runs its examples in the real sandbox. */
export async function examined(source: string) {
  const [{ helpers }, { compile, sandbox }] = await Promise.all([packOf("wheel/design"), loadTools()]);
  const design = await loadAndReadDesign(source, declarationsOf(helpers));
  if (!design) throw new Error("The design is too large to read.");
  return { ...design, progress: progressOf(design, await compile(design.trials), helpers, sandbox) };
}
