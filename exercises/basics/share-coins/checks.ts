import { defineChecks, eachCase, type Tester, type Text, type Turn } from "stepwise/checks";

const COINS = [14, 10, 9, 2, 100];

const share = (t: Tester, coins: number): Turn => t.run({ answers: [`${coins}`] });

/** The last number before the phrase, in sentences such as `2 gold coins are left over`. */
function leftOvers(text: Text): number[] {
  return text
    .sentences()
    .filter((sentence) => sentence.says("left over"))
    .flatMap((sentence) => sentence.before("left over").values("#").slice(-1));
}

export default defineChecks([
  eachCase("Each friend gets a whole share", COINS, (t, coins) =>
    share(t, coins).expectValue("each gets #", Math.floor(coins / 3)),
  ),
  eachCase("It says how many are left over", COINS, (t, coins) => {
    const turn = share(t, coins);
    if (!leftOvers(turn).includes(coins % 3)) turn.expectValue("# left over", coins % 3);
  }),
  eachCase(
    'It asks once, and then says "each gets" and "left over"',
    ["each gets", "left over"],
    (t, phrase) => share(t, 14).expect(phrase),
  ),
]);
