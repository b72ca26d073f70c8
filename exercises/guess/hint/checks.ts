import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

const number = any.integer(1, 100);

export default defineChecks([
  examples("A guess below the secret is too low", [
    [30, 42],
    [1, 100],
  ]),
  examples("A guess above the secret is too high", [
    [50, 42],
    [100, 1],
  ]),
  examples("The secret itself wins", [
    [42, 42],
    [7, 7],
  ]),
  edgeCases("A near miss is still a miss, and the ends work", [
    [41, 42],
    [43, 42],
    [9, 10],
    [10, 9],
    [99, 100],
    [2, 1],
    [1, 1],
    [100, 100],
  ]),
  generated("Any guess against any secret", any.tuple(number, number)),
]);
