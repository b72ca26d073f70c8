import { availableParallelism } from "node:os";
import { extname } from "node:path";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { messageOf } from "../../core/base/messageOf.ts";
import { withWatchdog } from "../../core/base/watchdog.ts";
import { faultReport } from "../../core/checks/report.ts";
import { type Evaluation, reportAlone } from "../../core/grading/evaluate.ts";
import { tuneV8 } from "../tuning.ts";
import { provingFirst } from "./soundChecks.ts";
import type { Job, Submit } from "./worker.ts";

const MOST_WORKERS = 4;
/** Programs are stopped by their fuel. This only catches a check that itself never ends. */
const WATCHDOG_SECONDS = Number(process.env.STEPWISE_WATCHDOG_SECONDS) || 120;
/** After this many of an exercise's files were never finished, the rest are not tried. */
const MOST_UNFINISHED = 2;
/** A worker takes about as long to start as this many files take to check. */
const JOBS_WORTH_A_WORKER = 8;
/**
 * Far more than a worker needs. With no caps, V8 lets old garbage grow to four times what is in use, and Node 24
 * keeps 128 MB in each thread for new garbage.
 */
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 48 };
/** Enough to let pages go first. Much more, and on a busy machine the watchdog would stop sound checks. */
const SERVER_NICENESS = 5;

export type { Submit };

export const USUAL_WORKERS: number = Math.min(availableParallelism(), MOST_WORKERS);

export interface Pool {
  /** A job never rejects. */
  submit: Submit;
  close(): Promise<void>;
}

type Use = "one run" | "few files" | "server";

function startThreads(size: number, use: Use): Piscina<Job, Evaluation> {
  const threads = new Piscina<Job, Evaluation>({
    filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    resourceLimits: HEAP,
    // Only Linux gives each thread its own priority.
    niceIncrement: use === "server" && process.platform === "linux" ? SERVER_NICENESS : 0,
  });
  // A worker that dies between jobs is replaced, and must not take a server with it.
  if (use === "server") threads.on("error", (error) => console.error(`A grading worker stopped: ${error}`));
  return threads;
}

/** A server's pool yields to the thread that serves pages, and tries every file however many did not finish. */
export function openPool(mostThreads: number, use: Use): Pool {
  tuneV8(use === "few files" ? "short" : "long");
  const mostUnfinished = use === "server" ? Number.POSITIVE_INFINITY : MOST_UNFINISHED;
  // With few files, most of the time goes on starting. So a second thread starts TypeScript while the tests run.
  const reviewsApart = use === "few files" && mostThreads > 1;
  const size = reviewsApart ? 1 : mostThreads;
  const pool = startThreads(size, use);
  let reviewer: Piscina<Job, Evaluation> | undefined;
  // Jobs wait here and not in the pool, so that waiting does not count against the watchdog.
  const whenFree = pLimit(size);

  const unfinished = new Map<string, number>();

  async function perform(job: Job, signal: AbortSignal): Promise<Evaluation> {
    if (!reviewsApart || !job.review) return pool.run(job, { signal });
    if (!reviewer) {
      reviewer = startThreads(1, use);
      // Reviewing an empty file makes TypeScript read its libraries.
      reviewer.run({ ...job, source: "", report: faultReport(job.pack.id, "") }).catch(() => undefined);
    }
    const { report } = await pool.run({ ...job, review: false }, { signal });
    return reviewer.run({ ...job, report }, { signal });
  }

  async function run(job: Job): Promise<Evaluation> {
    const { id, origins } = job.pack;
    const files = [origins?.checks, origins?.privateChecks]
      .flatMap((origin) => origin?.file ?? [])
      .join(" or ");
    const fault = (reason: string): Evaluation =>
      reportAlone(faultReport(id, files ? `${files}: ${reason} Look for a loop that never ends.` : reason));
    if ((unfinished.get(id) ?? 0) >= mostUnfinished)
      return fault(`It was not tried, since the checks did not finish on ${MOST_UNFINISHED} other files.`);
    return withWatchdog(WATCHDOG_SECONDS, (overdue) =>
      perform(job, overdue).catch((error: unknown) => {
        unfinished.set(id, (unfinished.get(id) ?? 0) + 1);
        return fault(overdue.aborted ? messageOf(overdue.reason) : String(error));
      }),
    );
  }

  return {
    submit: provingFirst((job) => whenFree(run, job)),
    async close() {
      await Promise.all([pool.destroy(), reviewer?.destroy()]);
    },
  };
}

/** Runs `use` with a pool of checking workers, sized for about `jobCount` jobs. */
export async function withPool<Result>(
  jobCount: number,
  use: (submit: Submit) => Promise<Result>,
  mostWorkers: number = USUAL_WORKERS,
): Promise<Result> {
  const pool =
    jobCount <= JOBS_WORTH_A_WORKER
      ? openPool(mostWorkers, "few files")
      : openPool(Math.min(mostWorkers, Math.ceil(jobCount / JOBS_WORTH_A_WORKER)), "one run");
  try {
    return await use(pool.submit);
  } finally {
    await pool.close();
  }
}
