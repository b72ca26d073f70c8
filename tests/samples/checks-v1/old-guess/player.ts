/** A player of Guess the Number, shared by the checks of every version of the game. */
import { type Chance, type Moves, range, type Test, type Tester, type Turn, test } from "stepwise/checks";
import { readHint } from "./hint-reader.ts";

/** Guesses that get different hints from almost any secret. A board repeats the first hint, so that one varies. */
export const WARM_UP = { answers: ["50", "1", "100"] };
const SECRETS = range(1, 100);

export function hintFor(guess: number, secret: number): string {
  if (guess === secret) return "you got it";
  return guess < secret ? "too low" : "too high";
}

export function expectHint(turn: Turn, guesses: readonly number[], secret: number): void {
  const hints = guesses.map((guess) => hintFor(guess, secret));
  const [due, given] = [hints.at(-1), readHint(turn, guesses, hints.slice(0, -1))];
  if (given !== due) turn.should(`say "${due}"`, `said "${given}"`, `The secret in this game was ${secret}.`);
}

function hintToFirstGuess(t: Tester, chance: Chance, guess: number): string {
  return t.play(
    function* () {
      return readHint(yield String(guess), [guess], []);
    },
    { chance },
  );
}

/** Halves the range until it wins, and so learns the secret that goes with this chance. */
export function findSecret(t: Tester, chance: Chance): number {
  function* search(opening: Turn): Moves<number | Turn> {
    const guesses: number[] = [];
    const hints: string[] = [];
    let turn = opening;
    for (let [low, high] = [1, 100]; low <= high; ) {
      turn.expectQuestion(
        guesses.length > 0 ? `The secret was not found yet, and that was only guess ${guesses.length}.` : "",
      );
      const guess = Math.floor((low + high) / 2);
      guesses.push(guess);
      turn = yield String(guess);
      const hint = readHint(turn, guesses, hints);
      hints.push(hint);
      if (hint === "you got it") return guess;
      [low, high] = hint === "too low" ? [guess + 1, high] : [low, guess - 1];
    }
    return turn;
  }
  const found = t.play(search, { chance });
  return typeof found === "number" ? found : found.fail(whyNoSecretFits(t, chance));
}

/** Whether the first guess alone shows a steady secret inside the range that no guess wins against. */
function neverWins(t: Tester, chance: Chance): boolean {
  const hints = SECRETS.map((guess) => hintToFirstGuess(t, chance, guess)).join();
  return /^(too low,)+(too high,?)+$/.test(hints);
}

function whyNoSecretFits(t: Tester, chance: Chance): string {
  const ends = [1, 100].map((guess) => hintToFirstGuess(t, chance, guess)).join();
  if (ends === "too high,too low")
    return 'The hints are the wrong way round. A guess below the secret is "too low".';
  if (neverWins(t, chance)) {
    return 'No guess from 1 to 100 gets "you got it" in this game, though the hints close in on the secret. Check that the secret is a whole number, and what happens when the guess equals it: < and <= are not the same.';
  }
  const others = t.chances(5).map((other) => hintToFirstGuess(t, other, 50));
  const rule = "The secret must be a whole number from 1 to 100.";
  if (ends === "too low,too low" && others.includes("too high")) {
    return `In this game even 100 is too low, so the secret is above 100. ${rule}`;
  }
  if (ends === "too high,too high" && others.includes("too low")) {
    return `In this game even 1 is too high, so the secret is below 1. ${rule}`;
  }
  return `No secret fits all the hints in this game. ${rule} Pick it once, before the first guess, and compare each guess with it.`;
}

/** Different wrong guesses, in no order, that start next to the secret. */
export function misses(secret: number, count: number): number[] {
  const wanted = [secret + 1, secret - 1, 100, 1, 73, 28, 91, 14, 56, ...SECRETS];
  return [...new Set(wanted)].filter((guess) => guess !== secret && SECRETS.includes(guess)).slice(0, count);
}

/** Makes the guesses, holding each hint to the secret, and gives the turn after the last. */
export function* guessAll(
  opening: Turn,
  guesses: readonly number[],
  secret: number,
  betweenGuesses?: (turn: Turn, guess: number) => void,
): Moves<Turn> {
  let turn = opening;
  for (const [made, guess] of guesses.entries()) {
    turn.expectQuestion(made > 0 ? `The secret was not found yet, and that was only guess ${made}.` : "");
    if (made > 0) betweenGuesses?.(turn, guesses[made - 1] ?? 0);
    turn = yield String(guess);
    expectHint(turn, guesses.slice(0, made + 1), secret);
  }
  return turn;
}

export const secretRange: Test = test("The secret can be any number from 1 to 100", (t) => {
  const rule =
    "The secret should be picked at random, and every whole number from 1 to 100 should have a chance.";
  t.expectAll(SECRETS, (chance) => [findSecret(t, chance)], { rule, mostTries: 2000 });
});
