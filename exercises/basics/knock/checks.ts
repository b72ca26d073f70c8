import { defineChecks, test } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../../asking.ts";
import { affirms, expectOnly, expectRefusal } from "../replies.ts";

const asking: Asking = {
  good: ["sesame"],
  bad: { "Any other answer is asked again": ["please", "hello", "", "ses", "sesames", "open sesame"] },
  why: () => "That is not the password.",
  expectTaken: (turn) => expectOnly(turn, "come in", ["try again"]),
  wordsFor: () => (turn, _answer, opening) => {
    expectRefusal(opening, turn, "try again");
    if (affirms(turn, "come in")) turn.should("keep the door shut", 'said "come in"');
  },
};

export default defineChecks([
  test("sesame gets you in at once", (t) => takes(t, asking, "sesame"), { weight: 1.5 }),
  ...refusalTests(asking),
  wordsTest('A wrong answer gets "try again", and not "come in"', asking),
  againTest(asking),
]);
