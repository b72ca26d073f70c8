import { defineChecks } from "stepwise/checks";
import { CONSONANTS, VOWELS } from "../letters.ts";
import { bothCases, letterTests } from "../letterTests.ts";

export default defineChecks(
  letterTests({
    noun: "vowel",
    letters: VOWELS,
    used: "ATU",
    refusals: [
      ["isn't a single letter", "Anything but one character", ["hello", "", "ee", "ei", "42"]],
      ["isn't a letter", "A digit or a symbol", ["9", ..."?@[_`{"]],
      ["isn't a vowel", "A consonant, used or not,", ["b", "t", "y", ...CONSONANTS]],
      ["already guessed", "A used vowel", ["a", "A", ...bothCases("U")]],
    ],
  }),
);
