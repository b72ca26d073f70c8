import { defineChecks, edgeCases, range } from "stepwise/checks";
import { each } from "../../calls.ts";
import { ALPHABET, BOTH_CASES } from "../letters.ts";

const KEYBOARD = range(32, 126).map((code) => String.fromCharCode(code));
const SYMBOLS = KEYBOARD.filter((character) => !BOTH_CASES.includes(character) && !/\d/.test(character));

export default defineChecks([
  edgeCases("Every capital letter is a letter", each(["Q", ...ALPHABET])),
  edgeCases("Every small letter is a letter", each(["q", ...ALPHABET.join("").toLowerCase()])),
  edgeCases("A digit is not a letter", each("7012345689")),
  edgeCases("A space or a punctuation mark is not a letter", each(["?", ...SYMBOLS])),
]);
