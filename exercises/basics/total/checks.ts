import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples(
    "It adds every number",
    each([
      [4, 1, 6],
      [2, 2],
    ]),
  ),
  examples("One find is its own total", each([[5]])),
  examples("An empty array gives 0", each([[]]), { weight: 2 }),
  differences(
    "A bigger find makes the total that much bigger, wherever it is",
    [
      [[[4, 1, 6]], [[9, 1, 6]]],
      [[[4, 1, 6]], [[4, 3, 6]]],
      [[[4, 1, 6]], [[4, 1, 10]]],
    ],
    { weight: 2 },
  ),
  returnsANumber([[[4, 1, 6]]]),
  generated("Any finds", any.tuple(any.array(any.integer(0, 99), 1, 10))),
]);
