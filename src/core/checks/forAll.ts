/** Tries generated values, the same ones every time. */
import { type Arbitrary, check, property, sample } from "fast-check";
import { Failure } from "./failure.ts";

const SEED = 20_260_101;

interface Search {
  count: number;
  /** Whether a failure is shrunk to the smallest value that fails. */
  shrinks: boolean;
}

type Try<Value> = (value: Value) => unknown;

export function forAll<Value>(
  values: Arbitrary<Value>,
  tryValue: Try<Value>,
  { count, shrinks }: Search,
): void {
  let smallest: { error: unknown } | undefined;
  const holds = (value: Value): boolean => {
    if (smallest && (!(smallest.error instanceof Failure) || smallest.error.final)) return true;
    try {
      tryValue(value);
      return true;
    } catch (error) {
      smallest = { error };
      return false;
    }
  };
  check(property(values, holds), { seed: SEED, numRuns: count, endOnFailure: !shrinks });
  if (smallest) throw smallest.error;
}

const samples = new WeakMap<Arbitrary<unknown>, unknown[]>();

/** Like `forAll`, but generates the values once for all files, as that costs more than trying them. `tryValue` must not change them. */
export function forAllSampled<Value>(values: Arbitrary<Value>, tryValue: Try<Value>, search: Search): void {
  if (!samples.has(values)) samples.set(values, sample(values, { seed: SEED, numRuns: search.count }));
  for (const [failedAt, value] of (samples.get(values) as Value[]).entries()) {
    try {
      tryValue(value);
    } catch (error) {
      // Only fast-check's search can shrink, so it is started, and skips the values already tried to save fuel.
      let index = 0;
      const resume = (next: Value): void => {
        if (index++ === failedAt) throw error;
        if (index > failedAt) tryValue(next);
      };
      forAll(values, resume, search);
    }
  }
}
