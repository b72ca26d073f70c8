import { memoize } from "../../core/base/memoize.ts";
import { openPool, type Pool, USUAL_WORKERS } from "../../node/pool/pool.ts";
import type { GradingSettings } from "../../server/grading/start.ts";
import type { ClassroomOptions } from "./settings.ts";

/** The workers start at the first file, and end with the process. */
export function workersFor({
  workers = USUAL_WORKERS,
}: ClassroomOptions): Omit<GradingSettings, "catalogue"> {
  // A server that grades nothing must still try the solutions of a lab's inline exercises.
  const pool = memoize<void, Pool>(() => openPool(Math.max(1, workers), "server"));
  return { workers, check: (job) => pool().submit(job) };
}
