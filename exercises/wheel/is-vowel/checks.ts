import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { each } from "../../calls.ts";
import { CONSONANTS } from "../letters.ts";

const consonants = CONSONANTS.join("");
const NOT_LETTERS = range(32, 126)
  .map((code) => String.fromCharCode(code))
  .filter((character) => !/[a-z]/i.test(character));

export default defineChecks([
  examples("a, e, i, o and u are vowels", each("aeiou")),
  examples("Capitals work too", each("AEIOU")),
  edgeCases("No other letter is a vowel, not even y", each(consonants.toLowerCase() + consonants)),
  edgeCases("Digits, spaces and punctuation are not vowels", each(NOT_LETTERS)),
]);
