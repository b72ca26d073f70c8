import pLimit from "p-limit";
import { faultReport } from "../checks/report.ts";
import type { Pack } from "../exercises/pack.ts";
import { amongOthers } from "./evaluate.ts";
import type { Evaluate, EvaluationSummary } from "./results.ts";
import type { Submission } from "./submission.ts";
import { trimEvaluation } from "./trim.ts";

/** Enough to keep any pool busy, and few enough that stopping leaves little queued in it. */
const IN_FLIGHT = 32;

export interface Checking {
  evaluate: Evaluate;
  /** Counts distinct files. */
  onProgress?: (done: number, total: number) => void;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** By exercise id, and then by source. */
export type Checked = Map<string, Map<string, EvaluationSummary>>;

/** Checks each distinct source of each exercise once. */
export async function checkAll(
  packs: readonly Pack[],
  submissions: readonly Submission[],
  { evaluate, onProgress, signal }: Checking,
): Promise<Checked> {
  signal?.throwIfAborted();
  const checked: Checked = new Map(packs.map(({ id }) => [id, new Map()]));
  const jobs = packs.flatMap((pack) => {
    const distinct = new Set(submissions.flatMap(({ sources }) => sources[pack.id]?.source ?? []));
    const labPack = amongOthers(pack, packs);
    return [...distinct].map((source) => ({ pack: labPack, source }));
  });
  let done = 0;
  onProgress?.(done, jobs.length);

  const finished = pLimit(IN_FLIGHT).map(jobs, async ({ pack, source }) => {
    if (signal?.aborted) return;
    const evaluation = await evaluate(pack, source).catch(
      (error: unknown): EvaluationSummary => ({
        report: faultReport(pack.id, String(error)),
        typeErrors: [],
        style: [],
      }),
    );
    checked.get(pack.id)?.set(source, trimEvaluation(evaluation));
    if (!signal?.aborted) onProgress?.(++done, jobs.length);
  });
  const stopped = new Promise((resolve) => signal?.addEventListener("abort", resolve, { once: true }));
  await Promise.race([finished, stopped]);
  signal?.throwIfAborted();
  return checked;
}
