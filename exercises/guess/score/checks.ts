import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

const anyGame = any
  .integer(1, 30)
  .chain((limit) => any.tuple(any.boolean(), any.integer(1, limit), any.oneOf(limit)));

export default defineChecks([
  examples("A quicker win scores more", [
    [true, 1, 7],
    [true, 4, 7],
    [true, 7, 7],
  ]),
  examples("A loss scores 0", [
    [false, 7, 7],
    [false, 3, 7],
  ]),
  edgeCases("The limit is not always 7", [
    [true, 3, 10],
    [true, 1, 1],
    [false, 1, 1],
    [true, 10, 10],
    [false, 10, 10],
    [true, 7, 12],
  ]),
  generated("Any game", anyGame),
]);
