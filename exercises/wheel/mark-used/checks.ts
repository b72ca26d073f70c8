import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { expectOthersKept, expectSet, withUsed } from "../flags.ts";
import { ALPHABET, BOTH_CASES, flagsFor } from "../letters.ts";

function marks(
  name: string,
  used: string,
  letters: readonly string[],
  expect: typeof expectOthersKept,
): Test {
  return eachCase(name, letters, (t, letter) => {
    const subject = `${withUsed(used)}, markUsed(usedLetters, "${letter}")`;
    expect(t.run({ args: [flagsFor(used), letter] }), used, letter.toUpperCase(), subject);
  });
}

export default defineChecks([
  marks("A capital letter's flag is set", "", ALPHABET, expectSet),
  marks("A small letter's flag is set", "", [...ALPHABET.join("").toLowerCase()], expectSet),
  marks("A flag that is set already stays set", "AMZ", [..."AMZamz"], expectSet),
  marks("The other flags stay as they were", "AMZ", BOTH_CASES, expectOthersKept),
  marks("With no letter used, no other flag is set", "", BOTH_CASES, expectOthersKept),
]);
