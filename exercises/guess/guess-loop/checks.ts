import { defineChecks, type Tester, test } from "stepwise/checks";
import { findSecret, guessAll, misses, secretRange, WARM_UP } from "../player.ts";

function winAfter(t: Tester, missCounts: readonly number[]): void {
  for (const [index, chance] of t.chances(20).entries()) {
    const secret = findSecret(t, chance);
    const guesses = [...misses(secret, missCounts[index % missCounts.length] ?? 0), secret];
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
    test("There is no limit on guesses", (t) => winAfter(t, [7, 12, 25, 99])),
    secretRange,
  ],
  { warmUp: WARM_UP },
);
