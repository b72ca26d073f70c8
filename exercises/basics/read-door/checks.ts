import { defineChecks, eachCase } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../../asking.ts";
import { expectRefusal } from "../replies.ts";

const asking: Asking = {
  good: ["2", "1", "3"],
  bad: {
    "Any other number is asked again": ["7", "0", "4", "-1", "12", "2.5"],
    "Words and empty answers are asked again": ["abc", ""],
  },
  why: () => "That is not 1, 2 or 3.",
  expectTaken(turn, answer) {
    turn.expectReturn(Number(answer));
    if (turn.says("no such door")) turn.should("accept that door", 'said "no such door"');
  },
  wordsFor: () => (turn, _answer, opening) => expectRefusal(opening, turn, "no such door"),
};

export default defineChecks([
  eachCase(
    "A real door is accepted, and returned as a number",
    asking.good,
    (t, door) => takes(t, asking, door),
    { weight: 2 },
  ),
  ...refusalTests(asking),
  wordsTest('A refusal says "no such door"', asking),
  againTest(asking),
]);
