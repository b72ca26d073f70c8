import { defineChecks, eachCase } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../../asking.ts";
import { expectRefusal } from "../replies.ts";

const REFUSAL = "no such way";

const asking: Asking = {
  good: ["left", "right"],
  bad: { "After any other answer, it asks again": ["up", "down", "2", ""] },
  why: () => "That is not left or right.",
  expectTaken(turn, answer) {
    turn.expectReturn(answer);
    if (turn.says(REFUSAL)) turn.should("accept that way", `said "${REFUSAL}"`);
  },
  wordsFor: () => (turn, _answer, opening) => expectRefusal(opening, turn, REFUSAL),
};

export default defineChecks([
  eachCase("Left and right are accepted, and returned", asking.good, (t, way) => takes(t, asking, way)),
  ...refusalTests(asking),
  wordsTest(`A refusal says "${REFUSAL}"`, asking),
  againTest(asking),
]);
