import { expose } from "comlink";
import { explaining } from "../../../feedback/explain.ts";
import { createEvaluator } from "../../../labs/evaluate.ts";
import type { Evaluate, Findings } from "../../../labs/results.ts";
import { createChecker } from "../../../packs/check.ts";
import type { Pack } from "../../../packs/pack.ts";
import { startEsbuild } from "../../engine/esbuild.ts";
import { typeChecker } from "../../language/typeChecker.ts";

let evaluate: Evaluate | undefined;

const evaluator = {
  async load(quickJs: WebAssembly.Module, wasmModule: WebAssembly.Module): Promise<void> {
    const check = await createChecker(quickJs, explaining(await startEsbuild(wasmModule)));
    evaluate = createEvaluator(check, typeChecker);
  },
  evaluate(pack: Pack, source: string): Promise<Findings> {
    if (!evaluate) throw new Error("The grader was used before it was loaded.");
    return evaluate(pack, source);
  },
};

export type Evaluator = typeof evaluator;

expose(evaluator);
