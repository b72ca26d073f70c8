import { defineChecks, type Tester, test } from "stepwise/checks";
import { expectFlags, withUsed } from "../flags.ts";
import { CONSONANTS, flagsFor, VOWELS } from "../letters.ts";

const REFUSED = {
  "isn't a single letter": ["", "hello", "ee", "ei", "42"],
  "isn't a letter": ["9", "?", "@", "[", "_", "`", "{"],
  "isn't a vowel": ["t", ...CONSONANTS, "y"],
  "already guessed": ["a", "A", "u", "U"],
};
const REASONS = Object.keys(REFUSED);
const EVERY_REFUSAL = Object.entries(REFUSED).flatMap(([reason, answers]) =>
  answers.map((answer) => ({ answer, reason })),
);

/** Types answers that must be refused, then a vowel that must be taken. */
function takes(t: Tester, used: string, refused: typeof EVERY_REFUSAL, vowel: string): void {
  t.play(
    function* (opening) {
      opening.expectQuestion();
      for (const { answer, reason } of refused) {
        const turn = yield answer;
        turn.expectQuestion(`${withUsed(used)}, that answer gets "${reason}".`);
        turn.expect(reason, REASONS);
      }
      const last = yield vowel;
      last.expectReturn(vowel.toUpperCase());
      expectFlags(last, [...used, vowel.toUpperCase()]);
      for (const reason of REASONS) if (last.says(reason)) last.should("take that vowel without complaint");
    },
    { args: [flagsFor(used)] },
  );
}

export default defineChecks(
  [
    test("An unused vowel is marked, and returned in upper case", (t) => {
      for (const vowel of VOWELS) for (const typed of [vowel, vowel.toLowerCase()]) takes(t, "", [], typed);
    }),
    ...REASONS.map((reason) =>
      test(`It says "${reason}" when that is the first reason`, (t) => {
        for (const refusal of EVERY_REFUSAL) if (refusal.reason === reason) takes(t, "ATU", [refusal], "e");
      }),
    ),
    test("It asks again as often as it takes", (t) =>
      takes(t, "ATU", [...EVERY_REFUSAL, ...EVERY_REFUSAL.toReversed()], "o")),
  ],
  { warmUp: { answers: ["hello", "9", "t"], args: [flagsFor("")] } },
);
