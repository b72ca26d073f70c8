import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import pLimit from "p-limit";
import { abortable } from "../../core/base/watchdog.ts";
import { cacheVerdicts } from "../../core/grading/verdictCache.ts";
import { diskTrouble } from "../db/failures.ts";
import { waitingAttempt } from "./attemptTask.ts";
import { waitingHandIn } from "./handInTask.ts";
import type { Taken } from "./queue.ts";
import { digest, testsVersion } from "./storedLab.ts";
import type { GradingContext, Waiting } from "./task.ts";

/** Work whose grader died this many times is a fault, so that it cannot block the queue. */
export const MOST_STARTS = 3;
const CACHED_VERDICTS = 3000;
const PAUSE_MS = { whenIdle: 250, afterError: 2000 };

/**
 * Keeps `count` tasks in hand, and outlasts a database that is away for a while. The function that it gives stops it,
 * and gives back what is not finished. Call that before closing the workers, so that their end is not a fault.
 */
export function startGraders(
  given: GradingContext,
  count: number,
  report: (error: unknown) => void,
): () => Promise<void> {
  const check = cacheVerdicts(given.check, {
    keyOf: ({ pack, review, source }) => digest([testsVersion(pack), pack.otherFunctions, review, source]),
    most: CACHED_VERDICTS,
  });
  const context = { ...given, check };
  const stopper = new AbortController();
  const { signal } = stopper;
  setMaxListeners(count + 1, signal);
  const rest = (ms: number): Promise<void> => pause(ms, undefined, { signal }).catch(() => {});
  const running = new Set<Promise<void>>();
  // Any task that a dead grader held may be what killed it. Retried one at a time, only that task is blamed again.
  const oneAtATime = pLimit(1);

  async function finish(waiting: Waiting): Promise<void> {
    if (signal.aborted) return;
    if (waiting.starts >= MOST_STARTS)
      return waiting.giveUp(`The grader stopped ${MOST_STARTS} times while it was checking this work.`);
    await waiting.setStarts(waiting.starts + 1);
    const store = await abortable(waiting.check(), signal).catch((error: unknown) => {
      if (error !== signal.reason) throw error;
    });
    if (!store) return void (await waiting.setStarts(waiting.starts));
    await store().catch(async (error: unknown) => {
      // A full disk is not the work's doing, so it does not count towards a fault.
      if (diskTrouble(error)) await waiting.setStarts(waiting.starts);
      throw error;
    });
  }

  async function work({ task, done, giveBack }: Taken): Promise<void> {
    try {
      const waiting = await (task.kind === "hand-in"
        ? waitingHandIn(context, task)
        : waitingAttempt(context, task));
      if (waiting) await (waiting.starts > 0 ? oneAtATime(finish, waiting) : finish(waiting));
      await (signal.aborted ? giveBack() : done());
    } catch (error) {
      report(error);
      await rest(PAUSE_MS.afterError);
      await giveBack().catch(report);
    }
  }

  async function dispatch(): Promise<void> {
    while (!signal.aborted) {
      const taken = await context.queue.take().catch((error: unknown) => {
        report(error);
        return rest(PAUSE_MS.afterError);
      });
      if (!taken) {
        await rest(PAUSE_MS.whenIdle);
        continue;
      }
      const job = work(taken).finally(() => running.delete(job));
      running.add(job);
      // SQLite and cached verdicts never wait, so without this a long queue would keep requests out.
      await nextTurn();
      if (running.size >= count) await Promise.race(running);
    }
    await Promise.all(running);
  }

  const ended = dispatch();
  return () => {
    stopper.abort();
    return ended;
  };
}
