import type { LabPack } from "../../core/exercises/pack.ts";
import type { EvaluationSummary } from "../../core/grading/results.ts";
import { trimEvaluation } from "../../core/grading/trim.ts";
import { Recent } from "./recent.ts";
import { digest, testsVersion } from "./storedLab.ts";

const REMEMBERED = 3000;

/** Checks a file in a worker, with its types and style if `review`. It never rejects. */
export type Check = (job: { pack: LabPack; source: string; review: boolean }) => Promise<EvaluationSummary>;

/** A verdict is a pure function, so a file that was seen is not checked again. A fault is no verdict. */
export function remembering(check: Check): Check {
  const known = new Recent<Promise<EvaluationSummary>>(REMEMBERED);
  return async (job) => {
    const key = digest([testsVersion(job.pack), job.pack.otherFunctions, job.review, job.source]);
    const evaluation = await known.get(key, () => check(job).then(trimEvaluation));
    if (evaluation.report.verdict === "fault") known.delete(key);
    return evaluation;
  };
}
