import { defineChecks, type Text, test } from "stepwise/checks";

const COINS = [14, 10, 9, 2, 100];

/** The last number before the phrase, in sentences such as `2 gold coins are left over`. */
function leftOvers(text: Text): number[] {
  return text
    .sentences()
    .filter((sentence) => sentence.says("left over"))
    .flatMap((sentence) => sentence.before("left over").values("#").slice(-1));
}

export default defineChecks([
  test("Each friend gets a whole share", (t) => {
    for (const coins of COINS)
      t.run({ answers: [`${coins}`] }).expectValue("each gets #", Math.floor(coins / 3));
  }),
  test("It says how many are left over", (t) => {
    for (const coins of COINS) {
      const turn = t.run({ answers: [`${coins}`] });
      if (!leftOvers(turn).includes(coins % 3)) turn.expectValue("# left over", coins % 3);
    }
  }),
]);
