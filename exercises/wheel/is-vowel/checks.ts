import { defineChecks, edgeCases, examples, range } from "stepwise/checks";

const each = (characters: Iterable<string>): string[][] => [...characters].map((character) => [character]);
const KEYBOARD = range(32, 126).map((code) => String.fromCharCode(code));

export default defineChecks([
  examples("a, e, i, o and u are vowels, and b is not", each("aeioub")),
  examples("Capitals work too", each("AEIOUB")),
  edgeCases(
    "No other letter is a vowel, not even y",
    each("yYabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ),
  edgeCases("Digits, spaces and punctuation are not vowels", each(KEYBOARD)),
]);
