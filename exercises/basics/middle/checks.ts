import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("It gives the middle item, or 0", [[[4, 7, 9]], [[1, 2, 3, 4]], [[5]], [[]]]),
  generated("Any array", any.tuple(any.array(any.integer(-9, 99), 0, 9))),
]);
