/** The rules of Guess the Number, which every version of the game shares. */
import { type Game, range } from "stepwise/checks";

export const WON = "you got it";
export const HINTS = ["too low", "too high", WON];
const MAX_GUESSES = 7;
const NUMBERS = range(1, 100);

export const LOOP_RULES = {
  hint: "Every guess gets one true reply",
  win: "The right guess ends the game",
  limit: "The game goes on until the guess is right",
  secret: "The replies fit one secret, which can be any number from 1 to 100",
  hidden: "The secret is not shown before the end",
};
export const GAME_RULES = {
  ...LOOP_RULES,
  limit: "The player has exactly seven guesses",
  list: "The guesses are listed in order",
  tell: "A player who loses is told the secret",
  score: "The score is right",
};

export const WEIGHTS = { hint: 2, limit: 2 };

export function hintFor(guess: number, secret: number): string {
  if (guess === secret) return WON;
  return guess < secret ? "too low" : "too high";
}

/** Adds to the rules of a turn, given the game so far. */
export type EachTurn = (soFar: { secret: number; guesses: readonly number[]; isOver: boolean }) => void;

/** Takes guesses until one is right, or `most` have been made. */
export function playGuesses(
  game: Game<keyof typeof LOOP_RULES>,
  most: number,
  each?: EachTurn,
): { secret: number; guesses: number[] } {
  const secret = game.secret("secret", NUMBERS, { is: "a whole number from 1 to 100", keptBy: "hidden" });
  const misses = [secret + 1, secret - 1, 73, 28, 100, 1].filter((n) => n >= 1 && n <= 100 && n !== secret);
  const guesses: number[] = [];
  while (guesses.at(-1) !== secret && guesses.length < most) {
    each?.({ secret, guesses, isOver: false });
    const why =
      guesses.length > 0 ? `The secret was not found yet, and that was only guess ${guesses.length}.` : "";
    const guess = game.ask("limit", [secret, ...misses], why);
    game.say(
      "hint",
      hintFor(guess, secret),
      HINTS,
      guesses.includes(guess) ? "A repeated guess gets a reply too." : "",
    );
    guesses.push(guess);
  }
  each?.({ secret, guesses, isOver: true });
  return { secret, guesses };
}

export function playGame(game: Game<keyof typeof GAME_RULES>, each?: EachTurn): never {
  const { secret, guesses } = playGuesses(game, MAX_GUESSES, each);
  game.list("list", "your guesses", guesses);
  if (guesses.includes(secret)) {
    game.sayValue(
      "score",
      "score is #",
      MAX_GUESSES + 1 - guesses.length,
      `That was a win on guess ${guesses.length}.`,
    );
    game.end("win", "That guess was right.");
  }
  game.never("hint", [WON], "No guess was right.");
  game.sayValue("tell", "number was #", secret, "The player lost, and the replies point to that secret.");
  game.sayValue("score", "score is #", 0, "A loss scores 0.");
  const repeats = new Set(guesses).size < MAX_GUESSES ? " A repeated guess counts too." : "";
  game.end("limit", `That was guess ${MAX_GUESSES}, the last one.${repeats}`);
}
