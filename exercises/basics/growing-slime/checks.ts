import { defineChecks } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

const sizesAfter = (size: number): number[] => (size < 100 ? [size * 2, ...sizesAfter(size * 2)] : []);

export default defineChecks(
  seriesTests<readonly [number]>({
    phrase: "size #",
    cases: [[20], [25], [1], [99], [7]],
    due: ([size]) => sizesAfter(size),
    next: (size) => size * 2,
    names: [
      "The first size is double the player's number",
      "Each size is double the one before",
      "It stops at the first size that is 100 or more",
    ],
    empty: { "A slime of 100 or more does not grow": [[100], [250]] },
    closing: "the jar breaks",
  }),
);
