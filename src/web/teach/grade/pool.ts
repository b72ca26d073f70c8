import pLimit from "p-limit";
import { memoize } from "../../../core/base/memoize.ts";
import { messageOf } from "../../../core/base/messageOf.ts";
import { withWatchdog } from "../../../core/base/watchdog.ts";
import { faultReport, type Report } from "../../../core/checks/report.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { hangIn, reportAlone, unreviewed } from "../../../core/grading/evaluate.ts";
import type { Evaluate, EvaluationSummary } from "../../../core/grading/results.ts";
import { wasmModule } from "../../engine/downloads.ts";
import { remoteWorker } from "../../engine/remoteWorker.ts";
import { loadError } from "../../ui/loadError.ts";
import type { Evaluator } from "./worker.ts";

const MOST_WORKERS = 4;
/** Each worker has compilers of its own, and a Chromebook may have 4 GB for everything. */
const GIGABYTES_FOR_A_WORKER = 2;
/** A worker takes about as long to start as this many files take to check. */
const FILES_WORTH_A_WORKER = 16;
/** All that a file can cause is counted. This only catches a check, or a download, that never ends. */
const WATCHDOG_SECONDS = 120;

function sizeFor(files: number): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
  const limits = [navigator.hardwareConcurrency, gigabytes / GIGABYTES_FOR_A_WORKER, MOST_WORKERS];
  return Math.max(1, Math.floor(Math.min(...limits, Math.ceil(files / FILES_WORTH_A_WORKER))));
}

interface Grader {
  check(pack: Pack, source: string): Promise<Report>;
  review(pack: Pack, source: string, report: Report): Promise<EvaluationSummary>;
}

/** A worker that lasts until the signal is aborted, or until a call to it fails. */
async function startWorker(signal: AbortSignal): Promise<Grader> {
  const [quickJs, esbuild] = await Promise.all([wasmModule("quickJs"), wasmModule("esbuild")]);
  signal.throwIfAborted();
  const { remote, watch, close } = remoteWorker<Evaluator>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "grader" }),
  );
  signal.addEventListener("abort", () => close(signal.reason));

  const watched = <T>(call: Promise<T>): Promise<T> =>
    withWatchdog(WATCHDOG_SECONDS, (overdue) => watch(call, overdue));
  await watched(remote.load(quickJs, esbuild));
  return {
    check: (pack, source) => watched(remote.check(pack, source)),
    review: (pack, source, report) => watched(remote.review(pack, source, report)),
  };
}

/**
 * Checks about this many files in workers, which end when `run` is aborted. A worker that cannot start aborts the
 * run, since that is no fault of any one file.
 */
export function pooledEvaluate(files: number, run: AbortController): Evaluate {
  const idle: Grader[] = [];
  const whenFree = pLimit(sizeFor(files));

  function start(): Promise<Grader> {
    return startWorker(run.signal).catch(async (cause: unknown) => {
      run.abort(await loadError(cause));
      throw cause;
    });
  }

  async function check(pack: Pack, source: string): Promise<EvaluationSummary> {
    let report: Report | undefined;
    try {
      run.signal.throwIfAborted();
      const grader = idle.pop() ?? (await start());
      report = await grader.check(pack, source);
      const evaluation = await grader.review(pack, source, report);
      idle.push(grader);
      return evaluation;
    } catch (error) {
      return report ? unreviewed(report) : reportAlone(faultReport(pack.id, messageOf(error)));
    }
  }

  async function tryStarter(pack: Pack): Promise<void> {
    const grader = idle.pop() ?? (await start());
    await grader.check(pack, pack.starter);
    idle.push(grader);
  }
  const hangOf = memoize((pack: Pack) => hangIn(whenFree(tryStarter, pack)), { keyOf: ({ id }) => id });

  return async (pack, source) => {
    // Cases are data, and cannot loop.
    const hang = pack.checks.kind === "code" && (await hangOf(pack));
    return hang ? reportAlone(faultReport(pack.id, hang)) : whenFree(check, pack, source);
  };
}
