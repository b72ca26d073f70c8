import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("It keeps 5 and more", [[[6, 2, 5, 1]], [[1, 4]], [[6, 6]], [[]]]),
  generated("Any finds", any.tuple(any.array(any.integer(0, 12), 0, 10))),
]);
