/** The check that the wheel and the choice of puzzle share. */
import { type Chance, show, type Tester } from "stepwise/checks";

/** The function returns one of the items, each as likely as the others whatever the call before gave. */
export function expectEvenDraws(t: Tester, items: readonly unknown[], plural: string, rule: string): void {
  function draw(chance: Chance): unknown {
    const turn = t.run({ chance });
    if (!items.includes(turn.value))
      turn.should(`return one of the ${plural}`, `returned ${show(turn.value)}`, rule);
    return turn.value;
  }
  t.expectAll(items, (chance) => [draw(chance)], { rule, mostTries: 500 });

  const drawn: unknown[] = [];
  function drawAndKeep(chance: Chance): unknown {
    drawn.push(draw(chance));
    return drawn.at(-1);
  }
  t.expectEven(items, drawAndKeep, { rule, tries: 1500 });
  const repeats = drawn.filter((item, index) => item === drawn[index - 1]).length;
  // Too few repeats show that a draw avoids the last one. Fair draws fall to a third of the expected number only at
  // over five standard deviations, even when they stop early.
  if (repeats < drawn.length / items.length / 3)
    t.fail(
      `A call hardly ever gave the same as the call before it. ${rule} That includes the last one picked.`,
    );
}
