import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../core/base/inputError.ts";
import { messageOf } from "../../../core/base/messageOf.ts";
import { abortable } from "../../../core/base/watchdog.ts";
import type { Results } from "../../../core/grading/results.ts";
import { loadError } from "../../ui/loadError.ts";
import type { GradingJob } from "./gradeJob.ts";

type Phase = { kind: "idle" | "running" | "stopped" } | { kind: "failed"; message: string; retry?(): void };

export interface GradingRun {
  phase: Phase;
  /** A signal, so that each file redraws the bar and not the whole class. */
  progress: ReadonlySignal<{ done: number; total: number } | undefined>;
  start(job: GradingJob, onDone: (results: Results) => void): Promise<void>;
  stop(): void;
}

export function useGrading(): GradingRun {
  const [phase, setPhase] = useState<Phase>({ kind: "idle" });
  const progress = useSignal<{ done: number; total: number } | undefined>(undefined);
  const current = useRef<AbortController | undefined>(undefined);

  async function start(job: GradingJob, onDone: (results: Results) => void): Promise<void> {
    const run = new AbortController();
    current.current = run;
    progress.value = undefined;
    setPhase({ kind: "running" });
    const showProgress = (done: number, total: number): void => {
      progress.value = { done, total };
    };
    try {
      const results = import("./gradeJob.ts").then(
        ({ gradeJob }) => gradeJob(job, run, showProgress),
        // A page remembers an import that failed, so trying again would not help.
        async (error) => {
          throw new InputError(`${(await loadError(error)).message} Reload the page to try again.`);
        },
      );
      const graded = await abortable(results, run.signal);
      setPhase({ kind: "idle" });
      onDone(graded);
    } catch (error) {
      const retry = error instanceof InputError ? undefined : () => void start(job, onDone);
      const wasStopped = current.current !== run;
      setPhase(wasStopped ? { kind: "stopped" } : { kind: "failed", message: messageOf(error), retry });
    } finally {
      run.abort();
    }
  }

  function stop(): void {
    current.current?.abort();
    current.current = undefined;
  }

  useEffect(() => stop, []);

  return { phase, progress, start, stop };
}
