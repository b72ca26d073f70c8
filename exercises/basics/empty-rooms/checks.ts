import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples(
    "It counts the empty rooms",
    each([
      [4, 0, 6, 0, 1],
      [2, 0, 5],
    ]),
  ),
  examples("The first room and the last room count too", each([[0, 3], [3, 0], [0]])),
  examples("With no empty room, it gives 0", each([[3, 5], [1], []])),
  differences("One more empty room adds 1", [[[[4, 0, 6, 2]], [[4, 0, 0, 2]]]], { weight: 2 }),
  returnsANumber([[[4, 0, 6]]]),
  generated("Any finds", any.tuple(any.array(any.integer(0, 3), 1, 10))),
]);
