import { defineChecks, edgeCases, examples, range } from "stepwise/checks";

export default defineChecks([
  examples("Ten digits run from 0 to 9", [[10]]),
  examples("A shorter list stops sooner", [[3], [6]]),
  edgeCases(
    "Every count from 0 to 10 works",
    range(0, 10).map((count) => [count]),
    { returnsNew: true },
  ),
]);
