import { defineChecks, type Tester, test } from "stepwise/checks";
import { expectFlags, withUsed } from "../flags.ts";
import { ALPHABET, flagsFor } from "../letters.ts";

function marks(t: Tester, used: string, letter: string): void {
  const subject = `${withUsed(used)}, markUsed(usedLetters, "${letter}")`;
  expectFlags(t.run({ args: [flagsFor(used), letter] }), [...used, letter.toUpperCase()], subject);
}

export default defineChecks([
  test("A capital letter's flag is set", (t) => {
    for (const letter of ALPHABET) marks(t, "", letter);
  }),
  test("A small letter's flag is set", (t) => {
    for (const letter of ALPHABET) marks(t, "", letter.toLowerCase());
  }),
  test("Letters that were used stay used", (t) => {
    for (const letter of ALPHABET) marks(t, "AMZ", letter);
  }),
]);
