import { expose } from "comlink";
import { createChecker } from "../../../core/exercises/check.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { explaining } from "../../../core/feedback/explain.ts";
import { createEvaluator } from "../../../core/grading/evaluate.ts";
import type { Evaluate, EvaluationSummary } from "../../../core/grading/results.ts";
import { startEsbuild } from "../../engine/esbuild.ts";
import { typeChecker } from "../../engine/language/typeChecker.ts";

let evaluate: Evaluate | undefined;

const evaluator = {
  async load(quickJs: WebAssembly.Module, wasmModule: WebAssembly.Module): Promise<void> {
    const check = createChecker(quickJs, explaining(await startEsbuild(wasmModule)));
    evaluate = createEvaluator(check, typeChecker);
  },
  evaluate(pack: Pack, source: string): Promise<EvaluationSummary> {
    if (!evaluate) throw new Error("The grader was used before it was loaded.");
    return evaluate(pack, source);
  },
};

export type Evaluator = typeof evaluator;

expose(evaluator);
