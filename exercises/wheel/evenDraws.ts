/** The rules that the wheel and the choice of puzzle share. */
import { show, type Test, test } from "stepwise/checks";
import { type Draw, expectEveryOutcome, expectFair, expectRepeats, sweep } from "../draws.ts";

/** The function returns one of the items, each as likely as the others whatever the call before gave. */
export function evenDrawTests(outcomes: readonly unknown[], noun: string, rule: string): Test[] {
  const draw: Draw = {
    outcomes,
    rule,
    expectValid(turn) {
      if (!outcomes.includes(turn.value))
        turn.should(`return one of the ${noun}s`, `returned ${show(turn.value)}`, rule);
    },
  };
  return [
    test(`It always returns one of the ${noun}s`, (t) => sweep(t, draw, 50, draw.expectValid)),
    test(`Every ${noun} can come up`, (t) => expectEveryOutcome(t, draw)),
    test(`The ${noun}s that come up are equally likely`, (t) => expectFair(t, draw, 1500)),
    test(
      "Each call makes a new random choice, which may be the same as the last",
      (t) => expectRepeats(t, draw),
      { weight: 1.5 },
    ),
  ];
}
