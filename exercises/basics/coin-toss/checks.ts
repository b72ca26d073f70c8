import { type Chance, defineChecks, type Tester, test } from "stepwise/checks";
import { expectEvenLuck } from "../firstRules.ts";

const RULE = "Heads and tails should each come up about half of the time.";

const toss = (t: Tester, chance: Chance): string =>
  t.run({ chance }).says("it is heads") ? "heads" : "tails";

export default defineChecks([
  test('It says either "it is heads" or "it is tails"', (t) => {
    for (const chance of t.chances(40)) {
      const turn = t.run({ chance });
      if (turn.says("it is heads") === turn.says("it is tails"))
        turn.should('say either "it is heads" or "it is tails"');
    }
  }),
  test("Both sides can come up", (t) =>
    t.expectAll(["heads", "tails"], (chance) => [toss(t, chance)], { rule: RULE, mostTries: 200 })),
  test("Each side is as likely as the other", (t) => expectEvenLuck(t, (chance) => toss(t, chance), RULE)),
]);
