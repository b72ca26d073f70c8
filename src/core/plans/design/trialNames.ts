// The names that `trials.ts` adds to a program, and `progress.ts` calls and watches.

/** Entered whenever the program draws a random number. */
export const DRAW = "$draw";

/** By the function's place in the design, and the example's in its comment. */
export function trialName(place: number, index: number): string {
  return `$example_${place}_${index}_`;
}
