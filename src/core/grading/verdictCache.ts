import { type MemoOptions, memoize } from "../base/memoize.ts";
import { faultReport } from "../checks/report.ts";
import type { LabPack } from "../exercises/pack.ts";
import { reportAlone } from "./evaluate.ts";
import type { EvaluationSummary } from "./results.ts";
import { trimEvaluation } from "./trim.ts";

/**
 * A verdict is a pure function of the tests and the source, so jobs with the same key are checked once. A fault is
 * no verdict: those who are waiting share it, and a later job is checked again. The result never rejects.
 */
export function cacheVerdicts<Job extends { pack: LabPack; source: string }>(
  check: (job: Job) => Promise<EvaluationSummary>,
  options: MemoOptions<Job>,
): (job: Job) => Promise<EvaluationSummary> {
  return memoize(async (job, forget) => {
    const evaluation = await check(job).catch((error: unknown) =>
      reportAlone(faultReport(job.pack.id, String(error))),
    );
    if (evaluation.report.verdict === "fault") forget();
    return trimEvaluation(evaluation);
  }, options);
}
