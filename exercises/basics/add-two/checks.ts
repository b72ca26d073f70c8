import { defineChecks, eachCase, type Tester, type Turn, test } from "stepwise/checks";

const BAGS = [
  [12, 30],
  [5, 5],
  [0, 7],
  [250, 999],
] as const;

const add = (t: Tester, bags: readonly number[]): Turn => t.run({ answers: bags.map(String) });

export default defineChecks([
  test("It asks two questions, and then ends", (t) => add(t, BAGS[0])),
  test('After the two answers, it says "total is"', (t) => add(t, BAGS[0]).expect("total is")),
  eachCase(
    "The total is the sum of the two bags",
    BAGS,
    (t, bags) => add(t, bags).expectValue("total is #", bags[0] + bags[1]),
    { weight: 2 },
  ),
]);
