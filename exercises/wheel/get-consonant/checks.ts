import { defineChecks, test } from "stepwise/checks";
import { CONSONANTS, flagsFor } from "../letters.ts";
import { bothCases, letterTests } from "../letterTests.ts";

export default defineChecks([
  ...letterTests({
    noun: "consonant",
    letters: CONSONANTS,
    used: "ABMTUZ",
    refusals: [
      ["isn't a single letter", "Anything but one character", ["hello", "", "xxx", "bc", "ae", "12", "t!"]],
      ["isn't a letter", "A digit or a symbol", ["9", ..."0?@[`{_-~"]],
      ["is a vowel", "A vowel, used or not,", ["e", "E", ...bothCases("AIOU")]],
      ["already guessed", "A used consonant", ["t", "T", ...bothCases("BMZ")]],
    ],
  }),
  test("It calls isAVowel to spot a vowel", (t) => {
    const options = { args: [flagsFor("")], watch: ["isAVowel"] };
    // A mistake may refuse A, the first letter, before it gets that far.
    const calls = ["a", "o"].flatMap((vowel) =>
      t.play(function* (opening) {
        return [...opening.calls, ...(yield vowel).calls];
      }, options),
    );
    if (calls.length === 0) t.fail("getAConsonant should call isAVowel to spot a vowel, but it never did.");
  }),
]);
