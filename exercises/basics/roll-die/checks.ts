import { defineChecks, test } from "stepwise/checks";
import { expectFair, rangeTests, wholeNumbers } from "../../draws.ts";

const die = (sides: number, rule: string) => wholeNumbers(1, sides, [sides], rule);
const DICE = [6, 3, 20].map((sides) =>
  die(sides, `rollDie(${sides}) should be able to return every number from 1 to ${sides}.`),
);

export default defineChecks([
  ...rangeTests(DICE, "1", "sides", 50),
  test("The sides that come up are equally likely", (t) =>
    expectFair(t, die(3, "Each side should be as likely as the others."), 900)),
]);
