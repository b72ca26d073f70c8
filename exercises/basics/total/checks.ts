import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("It adds every number", [[[4, 1, 6]], [[5]], [[]]]),
  generated("Any finds", any.tuple(any.array(any.integer(0, 99), 0, 10))),
]);
