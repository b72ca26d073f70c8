import { defineChecks, eachCase, test } from "stepwise/checks";
import { coinsFound } from "../replies.ts";

const COINS = [4, 6, 1, 25];

export default defineChecks([
  eachCase("It announces the coins that it is given", COINS, (t, coins) => {
    const turn = t.run({ args: [coins] });
    if (coinsFound(turn) !== coins) turn.expectValue("you find #", coins);
  }),
  test('It prints "you find"', (t) => t.run({ args: [4] }).expect("you find")),
  test("It runs to its end, and asks nothing", (t) => t.run({ args: [4] })),
]);
