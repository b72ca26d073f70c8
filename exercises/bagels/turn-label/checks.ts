import { any, defineChecks, examples, generated } from "stepwise/checks";

const madeAndLimit = any
  .tuple(any.integer(0, 30), any.integer(1, 30))
  .map(([made, left]) => [made, made + left]);

export default defineChecks([
  examples("The label names the next guess", [
    [0, 10],
    [2, 10],
  ]),
  examples("The limit need not be 10", [[6, 7]]),
  generated("Any guess and any limit", madeAndLimit),
]);
