import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples(
    "It adds the first item and the last",
    each([
      [4, 1, 6],
      [2, 9, 9, 9, 3],
      [7, 5],
    ]),
  ),
  differences("A bigger first item makes the sum that much bigger", [[[[4, 1, 6]], [[9, 1, 6]]]]),
  differences("A bigger last item makes the sum that much bigger", [[[[4, 1, 6]], [[4, 1, 8]]]]),
  returnsANumber([[[4, 1, 6]]]),
  generated("Any array", any.tuple(any.array(any.integer(0, 99), 2, 10))),
]);
