import { type Chance, defineChecks, show, type Tester, test } from "stepwise/checks";
import { PUZZLES } from "../show.ts";

const rule = "Each of the starter's five puzzles should be equally likely.";

function draw(t: Tester, chance: Chance): unknown {
  const turn = t.run({ chance });
  const found = PUZZLES.find((item) => item === turn.value);
  return found ?? turn.should("return one of the puzzles", `returned ${show(turn.value)}`, rule);
}

export default defineChecks([
  test("Every puzzle can come up, equally often, and nothing else can", (t) => {
    t.expectAll<unknown>(PUZZLES, (chance) => [draw(t, chance)], { rule, mostTries: 500 });
    t.expectEven<unknown>(PUZZLES, (chance) => draw(t, chance), { rule, tries: 1500 });
  }),
]);
