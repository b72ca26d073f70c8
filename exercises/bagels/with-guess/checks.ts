import { any, defineChecks, examples, generated } from "stepwise/checks";
import { leavesItAlone, returnsANewArray } from "../lists.ts";

const CALLS: [guesses: string[], guess: string][] = [
  [["123", "456"], "789"],
  [[], "012"],
  [["456", "123"], "456"],
];
const guess = any.text("0123456789", 3, 3);

export default defineChecks([
  examples("The result has the guesses, and then the new one", CALLS),
  returnsANewArray(CALLS),
  leavesItAlone(CALLS),
  generated("Any guesses", any.tuple(any.array(guess, 0, 9), guess), {
    returnsNew: true,
    keepsArguments: true,
  }),
]);
