import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("Gems count ten each, and coins one", [
    [2, 3],
    [5, 0],
    [0, 7],
  ]),
  generated("Any treasure", any.tuple(any.integer(0, 50), any.integer(0, 200))),
]);
