import { defineChecks, type Tester, test } from "stepwise/checks";
import { guessAll } from "../player.ts";

const SECRET = 42;

function tryEach(t: Tester, guesses: readonly number[]): void {
  for (const guess of guesses) {
    t.play(function* (opening) {
      (yield* guessAll(opening, [guess], SECRET)).expectEnd("This game has only one guess.");
    });
  }
}

export default defineChecks([
  test("A guess that misses is too low or too high", (t) => tryEach(t, [30, 50, 41, 43, 5, 100, 1])),
  test("42 wins, and only 42", (t) => tryEach(t, [42, 4, 24])),
]);
