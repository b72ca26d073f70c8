/**
 * Reading what a program printed is the host's work, which fuel does not see. It is counted too, so that a clock never
 * decides a verdict. `Text` is handed to checks with no context, so the count is kept here.
 */
import { Failure } from "../failure.ts";

/** For one test, or one case. A step is one word looked at, and splitting text into words costs more. */
export const READING = { steps: 300_000_000, forACharacter: 8 } as const;

const TOO_MUCH =
  "The program prints far more than this task needs, so the check had to give up reading it. Look for a very long line, or a loop that prints much too often.";

let stepsLeft = Number.POSITIVE_INFINITY;

/** Gives the work an allowance of its own, and leaves the caller's as it was. */
export function withAllowance<Result>(work: () => Result): Result {
  const outer = stepsLeft;
  stepsLeft = READING.steps;
  try {
    return work();
  } finally {
    stepsLeft = outer;
  }
}

export function readingLeft(): number {
  return stepsLeft;
}

/** Fails the test once its allowance is used up. Count before looking in a cache, so that no earlier file matters. */
export function countSteps(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new Failure(TOO_MUCH, {}, { final: true });
}

export function countCharacters({ length }: string): void {
  countSteps(length * READING.forACharacter);
}
