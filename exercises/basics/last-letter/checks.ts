import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("It gives the last letter as a capital", [["dragon"], ["gold"], ["a"], ["KEY"]]),
  generated("Any word", any.tuple(any.text("abcxyzABC", 1, 12))),
]);
