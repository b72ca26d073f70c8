import { defineChecks, test } from "stepwise/checks";
import { coinsFound } from "../replies.ts";

export default defineChecks([
  test("It announces the coins that it is given", (t) => {
    for (const coins of [4, 6, 1, 25]) {
      const turn = t.run({ args: [coins] });
      if (coinsFound(turn) !== coins) turn.expectValue("you find #", coins);
    }
  }),
]);
