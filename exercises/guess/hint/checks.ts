import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect } from "../../calls.ts";

const number = any.integer(1, 100);
const NEAR_MISSES = [
  [41, 42],
  [43, 42],
  [99, 100],
  [2, 1],
];

export default defineChecks([
  examples("A guess below the secret is too low", [
    [30, 42],
    [1, 100],
    [41, 42],
    [9, 10],
    [99, 100],
  ]),
  examples("A guess above the secret is too high", [
    [50, 42],
    [100, 1],
    [43, 42],
    [10, 9],
    [2, 1],
  ]),
  examples("The secret itself wins", [
    [42, 42],
    [7, 7],
    [1, 1],
    [100, 100],
  ]),
  aspect(
    "A near miss is still a miss",
    NEAR_MISSES,
    ({ value }) => typeof value === "string" && !/got it/i.test(value),
  ),
  generated("Any guess against any secret", any.tuple(number, number)),
]);
