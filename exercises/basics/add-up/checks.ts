import { defineChecks, eachCase, range, type Tester, type Turn, test } from "stepwise/checks";

const HOARDS = [[5, 12], [7], [3, 3, 1, 100], range(1, 25)];

const enter = (t: Tester, bags: readonly number[]): Turn => t.run({ answers: [...bags, 0].map(String) });

function addsUp(t: Tester, bags: readonly number[]): void {
  const total = bags.reduce((sum, coins) => sum + coins, 0);
  enter(t, bags).expectValue("total is #", total);
}

export default defineChecks([
  test("It asks again after a bag", (t) =>
    t.play(function* () {
      (yield "5").expectQuestion("Only 0 means that there are no more bags.");
    })),
  eachCase("It ends when the answer is 0, and not before", HOARDS, enter),
  eachCase("The total is the sum of all the bags", HOARDS, addsUp, { weight: 2 }),
  test("With no bags, the total is 0", (t) => addsUp(t, [])),
]);
