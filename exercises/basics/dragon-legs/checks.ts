import { defineChecks, test } from "stepwise/checks";
import { numberIn } from "../firstRules.ts";

const LEGS = (13 + 8) * 4;

export default defineChecks([
  test("It counts the legs of all the dragons", (t) => {
    const turn = t.run();
    const isUnlabelled = !turn.says("# legs") && turn.values("#").includes(LEGS);
    if (!isUnlabelled) turn.expectOneValue("# legs", LEGS);
  }),
  test('It prints a number, and then the word "legs"', (t) => numberIn(t.run(), "# legs")),
]);
