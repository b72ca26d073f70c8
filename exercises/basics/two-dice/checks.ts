import { defineChecks, eachCase, range, type Turn, test } from "stepwise/checks";
import { expectEvenLuck, numberIn } from "../firstRules.ts";

const DICE = ["first die is #", "second die is #"];
const PAIRS = range(1, 6).flatMap((first) => range(1, 6).map((second) => `The pair (${first}, ${second})`));

const rolls = (turn: Turn): number[] => DICE.map((die) => numberIn(turn, die));

export default defineChecks([
  eachCase("Each die is a whole number from 1 to 6", DICE, (t, die) => {
    for (const chance of t.chances(100)) t.run({ chance }).expectNumber(die, 1, 6);
  }),
  eachCase("Each die is fair", DICE, (t, die) =>
    expectEvenLuck(
      t,
      (chance) => numberIn(t.run({ chance }), die),
      "Each side should be as likely as the others.",
    ),
  ),
  test("Any pair can come up", (t) =>
    t.expectAll(PAIRS, (chance) => [`The pair (${rolls(t.run({ chance })).join(", ")})`], {
      rule: "Roll each die separately, from 1 to 6.",
      mostTries: 1500,
    })),
  test("The total is the sum of the two dice", (t) => {
    for (const chance of t.chances(30)) {
      const turn = t.run({ chance });
      turn.expectValue(
        "total is #",
        rolls(turn).reduce((sum, roll) => sum + roll),
      );
    }
  }),
]);
