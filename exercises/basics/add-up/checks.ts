import { defineChecks, range, type Tester, test } from "stepwise/checks";

function addsUp(t: Tester, bags: readonly number[]): void {
  const total = bags.reduce((sum, coins) => sum + coins, 0);
  t.run({ answers: [...bags, 0].map(String) }).expectValue("total is #", total);
}

export default defineChecks([
  test("It adds up every bag", (t) => {
    for (const bags of [[5, 12], [7], [3, 3, 1, 100], range(1, 25)]) addsUp(t, bags);
  }),
  test("With no bags, the total is 0", (t) => addsUp(t, [])),
]);
