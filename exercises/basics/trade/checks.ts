import { defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";
import { carriedIn, expectCarried, thingsIn } from "../carrying.ts";

type Trade = { choice: number; thing: string };

const BAG = ["map", "rope", "lamp"];
const TRADES: Trade[] = [
  { choice: 2, thing: "key" },
  { choice: 1, thing: "sword" },
  { choice: 3, thing: "apple" },
  { choice: 2, thing: "coat" },
];

function trade(t: Tester, { choice, thing }: Trade): Turn {
  return t.run({ answers: [String(choice), thing] });
}

const bagAfter = ({ choice, thing }: Trade): string[] => BAG.with(choice - 1, thing);

export default defineChecks([
  eachCase("The new thing goes where the old one was", TRADES, (t, one) => {
    expectCarried(trade(t, one), bagAfter(one));
  }),
  eachCase("It says which thing is dropped", TRADES, (t, one) => {
    const [turn, old] = [trade(t, one), BAG[one.choice - 1]];
    const [dropped] = thingsIn(turn.whole.after("you drop").before("you carry"));
    if (dropped !== old) turn.should(`say "you drop" and then ${old}`);
  }),
  eachCase("The new thing is in the bag", TRADES, (t, one) => {
    const turn = trade(t, one);
    if (!carriedIn(turn).includes(one.thing)) expectCarried(turn, bagAfter(one));
  }),
]);
