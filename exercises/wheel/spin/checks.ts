import { type Chance, defineChecks, show, type Tester, test } from "stepwise/checks";
import { WEDGES } from "../show.ts";

const rule = "Each of 0, 100, 200, 300, 500 and 900 should be equally likely.";

function draw(t: Tester, chance: Chance): unknown {
  const turn = t.run({ chance });
  const found = WEDGES.find((item) => item === turn.value);
  return found ?? turn.should("return one of the wedges", `returned ${show(turn.value)}`, rule);
}

export default defineChecks([
  test("Every wedge can come up, equally often, and nothing else can", (t) => {
    t.expectAll<unknown>(WEDGES, (chance) => [draw(t, chance)], { rule, mostTries: 500 });
    t.expectEven<unknown>(WEDGES, (chance) => draw(t, chance), { rule, tries: 1500 });
  }),
]);
