import { defineChecks, eachCase, type Tester } from "stepwise/checks";
import { turnAfter } from "../turnAfter.ts";

function totalIsRight(t: Tester, prizes: readonly number[]): void {
  const total = prizes.reduce((sum, prize) => (prize === 0 ? 0 : sum + prize), 0);
  turnAfter(t, prizes).expectValue("total is #", total);
}

export default defineChecks([
  eachCase("The first prize becomes the total", [[300], [1], [900]], totalIsRight),
  eachCase(
    "A later prize is added to the total",
    [
      [300, 200],
      [100, 100, 500],
      [900, 200, 300, 50],
    ],
    totalIsRight,
  ),
  eachCase("A 0 empties the total", [[300, 0], [0], [200, 500, 900, 0], [500, 0, 100]], totalIsRight),
  eachCase('It says "bankrupt" after a 0, and only then', [[0], [300], [300, 0], [0, 200]], (t, prizes) => {
    const turn = turnAfter(t, prizes);
    if (prizes.at(-1) === 0) turn.expect("bankrupt");
    else turn.expect("total is", ["bankrupt"]);
  }),
  eachCase(
    "It asks for exactly four prizes",
    [
      [100, 200, 300, 500],
      [100, 0, 0, 200],
    ],
    (t, prizes) => turnAfter(t, prizes).expectEnd("That was the fourth prize."),
  ),
]);
