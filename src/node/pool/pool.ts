import { availableParallelism } from "node:os";
import { extname } from "node:path";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { messageOf } from "../../core/base/messageOf.ts";
import { withWatchdog } from "../../core/base/watchdog.ts";
import { faultReport } from "../../core/checks/report.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { type Evaluation, reportAlone, unreviewed } from "../../core/grading/evaluate.ts";
import { isWorthSearching } from "../../core/repair/place.ts";
import { tuneV8 } from "../tuning.ts";
import { provingFirst, starterTrials } from "./soundChecks.ts";
import type { Job, JobResult, Submit, Task } from "./worker.ts";

const MOST_WORKERS = 4;
/** All that a file can cause is counted. This only catches a check that itself never ends. */
const WATCHDOG_SECONDS = Number(process.env.STEPWISE_WATCHDOG_SECONDS) || 120;
/** A worker takes about as long to start as this many files take to check. */
const JOBS_WORTH_A_WORKER = 8;
/**
 * Far more than a worker needs. With no caps, V8 lets old garbage grow to four times what is in use, and Node 24
 * keeps 128 MB in each thread for new garbage.
 */
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 48 };
/** Enough to let pages go first. Much more, and on a busy machine the watchdog would stop sound checks. */
const SERVER_NICENESS = 5;

export type { JobResult, Submit };

export const USUAL_WORKERS: number = Math.min(availableParallelism(), MOST_WORKERS);

export interface Pool {
  /** A job never rejects. */
  submit: Submit;
  close(): Promise<void>;
}

type Use = "one run" | "few files" | "server";
type Threads = Piscina<Task, JobResult>;

function startThreads(size: number, use: Use): Threads {
  const threads = new Piscina<Task, JobResult>({
    filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    resourceLimits: HEAP,
    // Only Linux gives each thread its own priority.
    niceIncrement: use === "server" && process.platform === "linux" ? SERVER_NICENESS : 0,
  });
  // A worker that dies between jobs is replaced, and must not end the other files' run.
  threads.on("error", (error) => console.error(`A grading worker stopped: ${error}`));
  return threads;
}

/** Rejects if the thread dies or is overdue, and a new thread then takes its place. */
function perform(threads: Threads, task: Task): Promise<JobResult> {
  return withWatchdog(WATCHDOG_SECONDS, (overdue) =>
    threads.run(task, { signal: overdue }).catch((error: unknown) => {
      throw overdue.aborted ? overdue.reason : error;
    }),
  );
}

function unfinished({ id, origins }: Pack, error: unknown): Evaluation {
  const files = [origins?.checks, origins?.privateChecks]
    .flatMap((origin) => origin?.file ?? [])
    .join(" or ");
  const reason = messageOf(error);
  return reportAlone(
    faultReport(id, files ? `${files}: ${reason} Look for a loop that never ends.` : reason),
  );
}

/** A server's pool yields to the thread that serves pages. */
export function openPool(mostThreads: number, use: Use): Pool {
  tuneV8(use === "few files" ? "short" : "long");
  // With few files, most of the time goes on starting. So a second thread starts TypeScript while the tests run.
  const reviewsApart = use === "few files" && mostThreads > 1;
  const size = reviewsApart ? 1 : mostThreads;
  const pool = startThreads(size, use);
  let reviewer = reviewsApart ? undefined : pool;
  let isClosed = false;
  // Jobs wait here and not in the pool, so that waiting does not count against the watchdog.
  const whenFree = pLimit(size);

  function startReviewer({ pack }: Job): Threads {
    const threads = startThreads(1, use);
    // Reviewing an empty file makes TypeScript read its libraries.
    threads.run({ pack, source: "", report: faultReport(pack.id, "") }).catch(() => undefined);
    return threads;
  }

  async function evaluate(job: Job): Promise<Evaluation> {
    const { pack, source, review } = job;
    if (review && !isClosed) reviewer ??= startReviewer(job);
    const tested = await perform(pool, { pack, source }).catch((error: unknown) => unfinished(pack, error));
    const { report } = tested;
    if (!review || !reviewer || report.verdict === "fault") return tested;
    return perform(reviewer, { pack, source, report }).catch((error: unknown) =>
      isClosed ? unfinished(pack, error) : unreviewed(report),
    );
  }

  async function run(job: Job): Promise<JobResult> {
    const evaluation = await evaluate(job);
    const { pack, source, locate } = job;
    if (!locate) return evaluation;
    const { report } = evaluation;
    // A search that ends its worker has found nothing, and the verdict stands.
    const searched = isWorthSearching(report)
      ? await perform(pool, { pack, source, report, locate }).catch(() => undefined)
      : undefined;
    return { ...evaluation, places: searched?.places ?? [] };
  }

  const hangOf = starterTrials(({ pack, source }) => whenFree(perform, pool, { pack, source }));

  return {
    submit: provingFirst(async (job) => {
      const hang = await hangOf(job.pack);
      return hang ? unfinished(job.pack, hang) : whenFree(run, job);
    }),
    async close() {
      isClosed = true;
      await Promise.all([pool.destroy(), reviewsApart && reviewer?.destroy()]);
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
