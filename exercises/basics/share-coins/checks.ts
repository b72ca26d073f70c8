import { defineChecks, test } from "stepwise/checks";

const COINS = [14, 10, 9, 2, 100];

export default defineChecks([
  test("Each friend gets a whole share", (t) => {
    for (const coins of COINS)
      t.run({ answers: [`${coins}`] }).expectValue("each gets #", Math.floor(coins / 3));
  }),
  test("It says how many are left over", (t) => {
    for (const coins of COINS) {
      const turn = t.run({ answers: [`${coins}`] });
      if (!turn.values("# coins left over").includes(coins % 3)) turn.expectValue("# left over", coins % 3);
    }
  }),
]);
