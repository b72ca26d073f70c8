import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

const WAIT = [3, 20];

export default defineChecks([
  examples("It counts the nights until the purse passes the goal", [WAIT, [1, 1000], [10, 11]]),
  examples("Exactly the goal is enough", [
    [5, 20],
    [7, 7],
  ]),
  examples("A purse with more than the goal needs no nights", [[50, 20]]),
  differences("Twice the goal takes one more night", [[WAIT, [3, 40]]]),
  returnsANumber([WAIT]),
  generated("Any purse and goal", any.tuple(any.integer(1, 40), any.integer(1, 5000))),
]);
