/** What the plans of Guess the Number are held to, beyond the game's own rules. */
import type { Game } from "stepwise/checks";
import { sayOnce } from "../cardWords.ts";
import { RULES } from "./game/checks.ts";
import { type EachTurn, HINTS, hintFor } from "./model.ts";

export const PLAN_RULES = {
  ...RULES,
  once: "Each guess gets one reply, and the secret is kept until the end",
};

export function oneReply(game: Game<"once">, { secret, guesses, isOver }: Parameters<EachTurn>[0]): void {
  const [due] = guesses.slice(-1).map((guess) => hintFor(guess, secret));
  sayOnce(game, "once", Object.fromEntries(HINTS.map((hint) => [hint, hint === due])));
  if (!isOver) sayOnce(game, "once", { "number was": false });
}
