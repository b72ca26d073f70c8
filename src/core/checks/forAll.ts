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

/** The values that `forAll` tries. They are generated once for all files, as that costs more than trying them. */
export function sampleOf<Value>(values: Arbitrary<Value>, count: number): readonly Value[] {
  if (!samples.has(values)) samples.set(values, sample(values, { seed: SEED, numRuns: count }));
  return samples.get(values) as Value[];
}

/** The smallest failure that `forAll` would find, given that it first fails so at `index`. */
export function shrunk<Value>(
  values: Arbitrary<Value>,
  tryValue: Try<Value>,
  { failure, index }: { failure: Failure; index: number },
): Failure {
  // Only fast-check's search can shrink, so it is started, and skips the values already tried to save fuel.
  let at = 0;
  const resume = (next: Value): void => {
    if (at++ === index) throw failure;
    if (at > index) tryValue(next);
  };
  try {
    forAll(values, resume, { count: index + 1, shrinks: true });
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
  return failure;
}
