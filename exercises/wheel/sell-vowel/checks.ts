import { defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";
import { withUsed } from "../flags.ts";
import { flagsFor } from "../letters.ts";
import { VOWEL_PRICE } from "../show.ts";
import { turnAfter } from "../turnAfter.ts";

const [NO_VOWELS, NO_MONEY] = ["no vowels left", "not enough money"];

type Shop = readonly [total: number, used: string];

const OPEN: Shop[] = [
  [500, ""],
  [VOWEL_PRICE, "T"],
  [1900, "AIOU"],
];
const SHORT: Shop[] = [
  [100, ""],
  [0, "AT"],
  [VOWEL_PRICE - 1, "AIOU"],
];
const SOLD_OUT: Shop[] = [
  [500, "AEIOU"],
  [VOWEL_PRICE, "AEIOUT"],
];
const BOTH: Shop = [100, "AEIOU"];

const why = ([total, used]: Shop): string => `${withUsed(used)}, the total was $${total}.`;
const visit = (t: Tester, [total, used]: Shop, answers: readonly string[] = []): Turn =>
  turnAfter(t, answers, { args: [total, flagsFor(used)] });

function refusal(t: Tester, shop: Shop): Turn {
  const turn = visit(t, shop);
  if (turn.asks) turn.should("refuse, and ask nothing", "asked a question", why(shop));
  return turn;
}

function sale(t: Tester, shop: Shop): Turn {
  const opening = visit(t, shop);
  opening.expectQuestion(why(shop));
  const turn = visit(t, shop, ["e"]);
  if (turn.asks) turn.should("ask for only one vowel", "asked again");
  for (const reason of [NO_VOWELS, NO_MONEY])
    if (opening.says(reason) || turn.says(reason))
      turn.should("sell the vowel", `said "${reason}"`, why(shop));
  return turn;
}

export default defineChecks([
  eachCase("With $200 or more, the player picks a vowel, which is marked", OPEN, (t, shop) => {
    const turn = sale(t, shop);
    if ((turn.args[1] as unknown[])[4] !== true)
      turn.should("mark E in the array that it was given", "left E unused");
  }),
  eachCase("A vowel takes $200 from the total", OPEN, (t, shop) =>
    visit(t, shop, ["e"]).expectReturn(shop[0] - VOWEL_PRICE),
  ),
  eachCase(`Under $200, it says "${NO_MONEY}"`, SHORT, (t, shop) =>
    refusal(t, shop).expect(NO_MONEY, [NO_VOWELS], why(shop)),
  ),
  eachCase(`With all five vowels used, it says "${NO_VOWELS}"`, [...SOLD_OUT, BOTH], (t, shop) => {
    const turn = refusal(t, shop);
    if (shop !== BOTH) turn.expect(NO_VOWELS, [NO_MONEY], why(shop));
    else if (!turn.says(NO_MONEY)) turn.expect(NO_VOWELS, [], why(shop));
  }),
  eachCase("A refusal leaves the total as it was", [...SHORT, ...SOLD_OUT, BOTH], (t, shop) =>
    refusal(t, shop).expectReturn(shop[0]),
  ),
]);
