/** What the plans of Guess the Number are held to, beyond the game's own checks. */
import { type Test, type Tester, type Turn, test } from "stepwise/checks";
import { expectSaid } from "../cardWords.ts";
import { HINTS } from "./hint-reader.ts";
import { cycled, findSecret, hintFor, misses } from "./player.ts";
import { type Game, MAX_GUESSES } from "./rules.ts";

/** Each game is a list of places among the misses, which start with one too high and one too low. -1 wins. */
const GAMES = [
  [-1],
  [0, -1],
  [1, 1, -1],
  [0, 0, 0, 1, -1],
  [0, 1, 2, 3, 4, 5, -1],
  [0, 1, 2, 0, 3, 1, -1],
  [0, 1, 2, 3, 4, 5, 6],
  [1, 2, 3, 4, 5, 0, 0],
  [2, 0, 3, 4, 5, 1, 1],
];

/** Plays wins and losses, some with repeated guesses. `judge` sees every turn, with the guesses made before it. */
export function playEachTurn(t: Tester, judge: (turn: Turn, soFar: Game, isOver: boolean) => void): void {
  for (const [index, chance] of t.chances(2 * GAMES.length).entries()) {
    const secret = findSecret(t, chance);
    const guesses = cycled(GAMES, index).map((place) => misses(secret, MAX_GUESSES)[place] ?? secret);
    t.play(
      function* (opening) {
        judge(opening, { secret, guesses: [] }, false);
        for (const [made, guess] of guesses.entries()) {
          const soFar = { secret, guesses: guesses.slice(0, made + 1) };
          judge(yield String(guess), soFar, made === guesses.length - 1);
        }
      },
      { chance },
    );
  }
}

export const oneReply: Test = test("Each guess gets one reply, and the secret is kept until the end", (t) =>
  playEachTurn(t, (turn, { secret, guesses }, isOver) => {
    const [due] = guesses.slice(-1).map((guess) => hintFor(guess, secret));
    expectSaid(turn, Object.fromEntries(HINTS.map((hint) => [hint, hint === due])));
    if (!isOver) expectSaid(turn, { "number was": false });
  }));
