import { defineChecks, type Tester, test } from "stepwise/checks";
import { findSecret, guessAll, misses, secretRange, WARM_UP } from "../player.ts";

function winAfter(t: Tester, missCounts: readonly number[]): void {
  for (const [index, chance] of t.chances(20).entries()) {
    const secret = findSecret(t, chance);
    // There are only 99 wrong guesses, so a longer game repeats them.
    const wrong = misses(secret, 99);
    const guesses = [...[...wrong, ...wrong].slice(0, missCounts[index % missCounts.length]), secret];
    t.play(
      function* (opening) {
        (yield* guessAll(opening, guesses, secret)).expectEnd("That guess was right.");
      },
      { chance },
    );
  }
}

export default defineChecks(
  [
    test("Every guess gets a true hint, and the right one ends the game", (t) => winAfter(t, [0, 1, 2, 4])),
    test("There is no limit on guesses", (t) => winAfter(t, [7, 12, 25, 105])),
    secretRange,
  ],
  { warmUp: WARM_UP },
);
