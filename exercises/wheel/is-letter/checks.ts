import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { BOTH_CASES } from "../letters.ts";

const KEYBOARD = range(32, 126).map((code) => String.fromCharCode(code));
const OTHERS = KEYBOARD.filter((character) => !BOTH_CASES.includes(character));

export default defineChecks([
  examples("Letters and other characters are told apart", [["Q"], ["q"], ["7"], ["?"]]),
  edgeCases(
    "Every letter is a letter, in either case",
    BOTH_CASES.map((letter) => [letter]),
  ),
  edgeCases(
    "Nothing else on the keyboard is",
    OTHERS.map((character) => [character]),
  ),
]);
