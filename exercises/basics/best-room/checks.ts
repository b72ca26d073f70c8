import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples(
    "It finds the room with the most coins",
    each([
      [4, 9, 6],
      [1, 2, 8, 3, 5],
    ]),
  ),
  examples("The first room can be the best", each([[7, 2, 5], [3], [0]])),
  examples("The last room can be the best", each([[1, 2, 3, 9]])),
  examples(
    "Of equal rooms, it gives the first",
    each([
      [3, 5, 1, 5],
      [0, 0, 0],
    ]),
  ),
  differences("A later best room gives a number that much higher", [[[[1, 9, 2, 3, 4]], [[1, 2, 3, 9, 4]]]], {
    weight: 2,
  }),
  returnsANumber([[[4, 9, 6]]]),
  generated("Any finds", any.tuple(any.array(any.integer(0, 20), 1, 10))),
]);
