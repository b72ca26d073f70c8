import pLimit from "p-limit";
import { abortable } from "../base/watchdog.ts";
import type { Pack } from "../exercises/pack.ts";
import { amongOthers } from "./evaluate.ts";
import type { Evaluate, EvaluationSummary } from "./results.ts";
import type { Submission } from "./submission.ts";
import { cacheVerdicts } from "./verdictCache.ts";

/** Enough to keep any pool busy, and few enough that stopping leaves little queued in it. */
const IN_FLIGHT = 32;

export interface Checking {
  evaluate: Evaluate;
  /** Counts distinct files. */
  onProgress?: (done: number, total: number) => void;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** By submission, and then by exercise id. */
export type Evaluations = Map<Submission, Map<string, EvaluationSummary>>;

/** Checks each distinct source of each exercise once. */
export async function checkAll(
  packs: readonly Pack[],
  submissions: readonly Submission[],
  { evaluate, onProgress, signal = new AbortController().signal }: Checking,
): Promise<Evaluations> {
  signal.throwIfAborted();
  const inTurn = pLimit(IN_FLIGHT);
  let [done, total] = [0, 0];
  const check = cacheVerdicts(
    ({ pack, source }) => {
      total++;
      return inTurn(() => {
        signal.throwIfAborted();
        return evaluate(pack, source).finally(() => signal.aborted || onProgress?.(++done, total));
      });
    },
    { keyOf: ({ pack, source }) => `${pack.id} ${source}` },
  );

  const evaluations: Evaluations = new Map(submissions.map((submission) => [submission, new Map()]));
  const checks = packs.flatMap((one) => {
    const pack = amongOthers(one, packs);
    return [...evaluations].map(async ([{ sources }, byExercise]) => {
      const submitted = sources[pack.id];
      if (submitted) byExercise.set(pack.id, await check({ pack, source: submitted.source }));
    });
  });
  onProgress?.(done, total);
  await abortable(Promise.all(checks), signal);
  return evaluations;
}
