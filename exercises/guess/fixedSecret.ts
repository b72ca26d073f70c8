/** What the small games whose secret is always 42 share. */
import type { Game } from "stepwise/checks";
import { HINTS, hintFor } from "./model.ts";

export const SECRET = 42;
export const FIXED_RULES = {
  hint: "Every guess gets one true reply",
  again: "The game goes on after a wrong guess",
  win: "The right guess ends the game",
};
export const MISSES = [30, 50, 41, 43, 1, 100, 12, 77];

export function askGuess(game: Game<"again">, others: readonly number[] = MISSES): number {
  return game.ask("again", [SECRET, ...others], "The game is not over yet.");
}

/** Replies to the guess, and ends the game if it is right. */
export function reply(game: Game<"hint" | "win">, guess: number, beforeTheEnd?: () => void): void {
  game.say("hint", hintFor(guess, SECRET), HINTS);
  if (guess !== SECRET) return;
  beforeTheEnd?.();
  game.end("win", "That guess was right.");
}
