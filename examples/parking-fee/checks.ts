import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("A short stay, and two longer ones", [[10], [45], [150]]),
  edgeCases("Right on a boundary", [[0], [30], [31], [60], [61]]),
  generated("Any stay of up to a day", any.tuple(any.integer(0, 1440))),
]);
