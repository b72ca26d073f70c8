import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("Gems count ten each, and coins one", [
    [2, 3],
    [5, 0],
    [0, 7],
  ]),
  differences(
    "One more gem adds 10",
    [
      [
        [2, 3],
        [3, 3],
      ],
      [
        [0, 7],
        [1, 7],
      ],
    ],
    { weight: 2 },
  ),
  differences(
    "One more coin adds 1",
    [
      [
        [2, 3],
        [2, 4],
      ],
      [
        [5, 0],
        [5, 1],
      ],
    ],
    { weight: 2 },
  ),
  returnsANumber([[2, 3]]),
  generated("Any treasure", any.tuple(any.integer(0, 50), any.integer(0, 200))),
]);
