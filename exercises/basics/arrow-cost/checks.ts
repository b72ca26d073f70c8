import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("It returns the cost of the arrows and the bag", each([4, 1, 0])),
  differences("One more arrow adds 3", [[[4], [5]]]),
  returnsANumber([[4]]),
  generated("Any number of arrows", any.tuple(any.integer(0, 100))),
]);
