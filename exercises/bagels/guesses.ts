/** Guesses and secrets for the exercises that each do a part of giving the clues. */
import { any } from "stepwise/checks";
import { DIGITS } from "./digits.ts";

// With few digits to choose from, a guess and a secret often share some.
const FEW = DIGITS.slice(0, 7);

export const anyGuessAndSecret = any
  .selection(FEW, 1, 6)
  .chain((secret) =>
    any.text(FEW.join(""), secret.length, secret.length).map((guess) => [guess, secret.join("")]),
  );

/** A call for each guess, against the secret 456. */
export function against456(...guesses: string[]): [guess: string, secret: string][] {
  return guesses.map((guess) => [guess, "456"]);
}
