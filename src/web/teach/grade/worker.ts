import { expose } from "comlink";
import { defined } from "../../../core/base/defined.ts";
import type { Report } from "../../../core/checks/report.ts";
import { type Checker, createChecker } from "../../../core/exercises/check.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { explaining } from "../../../core/feedback/explain.ts";
import { withReview } from "../../../core/grading/evaluate.ts";
import type { EvaluationSummary } from "../../../core/grading/results.ts";
import { readDesign } from "../../../core/plans/design/read.ts";
import { startEsbuild } from "../../engine/esbuild.ts";
import { typeChecker } from "../../engine/language/typeChecker.ts";

let check: Checker | undefined;

/** The tests and the review are two calls, so that a worker that dies in a review loses no report. */
const evaluator = {
  async load(quickJs: WebAssembly.Module, wasmModule: WebAssembly.Module): Promise<void> {
    check = createChecker(quickJs, explaining(await startEsbuild(wasmModule)), async (source, declarations) =>
      readDesign(typeChecker, source, declarations),
    );
  },
  check: (pack: Pack, source: string): Promise<Report> => defined(check, "a loaded grader")(pack, source),
  review: (pack: Pack, source: string, report: Report): EvaluationSummary =>
    withReview(typeChecker, pack, source, report),
};

export type Evaluator = typeof evaluator;

expose(evaluator);
