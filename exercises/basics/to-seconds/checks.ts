import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

const TIME = [2, 5];

export default defineChecks([
  examples("It returns the time in seconds", [TIME, [1, 0], [0, 45]]),
  differences("One more minute adds 60", [[TIME, [3, 5]]]),
  differences("One more second adds 1", [[TIME, [2, 6]]]),
  returnsANumber([TIME]),
  generated("Any time", any.tuple(any.integer(0, 90), any.integer(0, 59))),
]);
