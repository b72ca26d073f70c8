import { defineChecks, test } from "stepwise/checks";
import { numberIn } from "../firstRules.ts";

const EGGS = 6 * 17;

export default defineChecks([
  test("It works out the eggs in all the nests", (t) => {
    const turn = t.run();
    // A right number without its word is left to the other test.
    if (turn.says("# eggs") || !turn.values("#").includes(EGGS)) turn.expectOneValue("# eggs", EGGS);
  }),
  test('It prints a number, and then the word "eggs"', (t) => numberIn(t.run(), "# eggs")),
]);
