import { any, defineChecks, differences, edgeCases, examples, generated } from "stepwise/checks";

const anyGame = any
  .integer(1, 30)
  .chain((limit) => any.tuple(any.boolean(), any.integer(1, limit), any.oneOf(limit)));

export default defineChecks([
  examples("A win scores from 7 down to 1 when the limit is 7", [
    [true, 1, 7],
    [true, 4, 7],
    [true, 7, 7],
  ]),
  examples(
    "A loss scores 0",
    [
      [false, 7, 7],
      [false, 3, 7],
      [false, 1, 1],
      [false, 10, 10],
    ],
    { weight: 2 },
  ),
  edgeCases("A win works with any limit", [
    [true, 3, 10],
    [true, 1, 1],
    [true, 10, 10],
    [true, 7, 12],
  ]),
  differences(
    "Every guess to spare adds 1",
    [
      [
        [true, 4, 7],
        [true, 3, 7],
      ],
      [
        [true, 6, 7],
        [true, 1, 7],
      ],
      [
        [true, 3, 7],
        [true, 3, 10],
      ],
    ],
    { weight: 2 },
  ),
  generated("Any game", anyGame),
]);
