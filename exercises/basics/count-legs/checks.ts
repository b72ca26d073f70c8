import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("Each spider has 8 legs", each([3, 1, 10])),
  examples("With no spiders, there are no legs", each([0])),
  returnsANumber([[3]]),
  generated("Any number of spiders", any.tuple(any.integer(1, 200))),
]);
