import { defineChecks, eachCase, range } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../../asking.ts";

const SAME_AS_BEFORE =
  "Print a message that is different from the words before the first answer, so that the player knows why.";

const asking: Asking = {
  good: ["64", "1", "100", "7"],
  bad: {
    "A number outside 1 to 100 is refused": ["101", "0", "-3", "-1", "999", "1000"],
    "Words and empty answers are refused": ["abc", "", "ten", "?", "NaN", "q", "quit", "exit", "help"],
    "Decimals, and digits mixed with letters, are refused": [
      "3.5",
      "12abc",
      "0.5",
      "99.9",
      "abc12",
      "1a2",
      "3,5",
      "5 0",
      "50%",
    ],
  },
  why: () => "That answer is not a whole number from 1 to 100.",
  expectTaken: (turn, answer) => turn.expectReturn(Number(answer)),
  wordsFor: () => (turn) => turn.expectReply(SAME_AS_BEFORE),
};

export default defineChecks([
  eachCase(
    "A good answer is returned as a number",
    [50, ...range(1, 100)],
    (t, guess) => takes(t, asking, `${guess}`),
    { weight: 3 },
  ),
  ...refusalTests(asking),
  wordsTest("Each refusal comes with a message", asking),
  againTest(asking),
]);
