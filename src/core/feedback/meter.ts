/** TypeScript's work is counted, never timed, so a file passes a limit on every host or on none. */
import type TypeScript from "typescript";

export const REVIEW_LIMITS = {
  /** For each of the types, the style and the formatting of one file. A step is a call, or a turn of a loop. */
  steps: 5_000_000,
  /** Expressions and types that each wait for the next. It is met before any host runs out of its own stack. */
  depth: 150,
} as const;

/** What `node/meteredTypeScript.ts` writes into TypeScript. It calls `stop` when either count is below zero. */
export interface Meter {
  steps: number;
  depth: number;
  stop(): void;
}

export function meterOf(ts: typeof TypeScript): Meter {
  const { meter } = ts as { meter?: Meter };
  if (!meter) throw new Error("TypeScript was loaded without its meter.");
  return meter;
}

/** Counts work of our own that can grow faster than the file. */
export function spend(ts: typeof TypeScript, steps: number): void {
  const meter = meterOf(ts);
  meter.steps -= steps;
  if (meter.steps < 0) meter.stop();
}

/** Throws if the work passes a limit. */
export function metered<Result>(ts: typeof TypeScript, work: () => Result): Result {
  const meter = meterOf(ts);
  const idle = meter.stop;
  Object.assign(meter, REVIEW_LIMITS);
  meter.stop = () => {
    throw new RangeError("This file takes too much work to read.");
  };
  try {
    return work();
  } catch (error) {
    // There is one parser, and only the end of a parse clears its notes. The next file must not see them.
    meter.stop = idle;
    ts.createSourceFile("empty.ts", "", ts.ScriptTarget.Latest);
    throw error;
  } finally {
    meter.stop = idle;
  }
}
