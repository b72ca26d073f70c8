import { defineChecks, type Tester, test } from "stepwise/checks";
import { withUsed } from "../flags.ts";
import { CONSONANTS, flagsFor, VOWELS } from "../letters.ts";

/** Calls with these vowels used: once with no consonant used, and once with all. */
function gives(t: Tester, vowels: readonly string[], due: boolean): void {
  for (const used of [vowels, [...vowels, ...CONSONANTS]]) {
    const turn = t.run({ args: [flagsFor(used)] });
    if (turn.value === !due)
      turn.fail(`${withUsed(used)}, hasVowelsLeft should return ${due}, but it returned ${!due}.`);
    t.matches([flagsFor(used)], { keepsArguments: true });
  }
}

export default defineChecks([
  test("With no vowel used, some are left", (t) => gives(t, [], true)),
  test("With all five used, none is left", (t) => gives(t, VOWELS, false)),
  test("One unused vowel is enough", (t) => {
    for (const left of VOWELS)
      gives(
        t,
        VOWELS.filter((vowel) => vowel !== left),
        true,
      );
  }),
]);
