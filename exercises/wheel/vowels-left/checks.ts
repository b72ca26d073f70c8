import { defineChecks, eachCase, show, type Test } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { withUsed } from "../flags.ts";
import { CONSONANTS, flagsFor, VOWELS } from "../letters.ts";

/** Each choice of vowels twice: once with no consonant used, and once with all. */
const withConsonants = (choices: string[][]): string[][] =>
  choices.flatMap((vowels) => [vowels, [...vowels, ...CONSONANTS]]);
const ALL_BUT_ONE = VOWELS.map((left) => VOWELS.filter((vowel) => vowel !== left));

function gives(name: string, choices: string[][], due: boolean): Test {
  return eachCase(name, withConsonants(choices), (t, used) => {
    const turn = t.run({ args: [flagsFor(used)] });
    if (turn.value === !due)
      turn.fail(`${withUsed(used)}, hasVowelsLeft should return ${due}, but it returned ${!due}.`);
    turn.expectReturn(due);
  });
}

export default defineChecks([
  gives("With no vowel used, some are left", [[]], true),
  gives("With all five used, none is left", [VOWELS], false),
  gives("One unused vowel is enough", ALL_BUT_ONE, true),
  aspect(
    "It returns true or false, and leaves the array as it was",
    each(withConsonants([[], VOWELS, ...ALL_BUT_ONE]).map(flagsFor)),
    (turn, args) => typeof turn.value === "boolean" && show(turn.args) === show(args),
  ),
]);
