import { defineChecks, test } from "stepwise/checks";

export default defineChecks([
  test("It announces the coins that it is given", (t) => {
    for (const coins of [4, 6, 1, 25]) t.run({ args: [coins] }).expectValue("you find #", coins);
  }),
]);
