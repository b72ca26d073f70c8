import { defineChecks, gameTests } from "stepwise/checks";
import { LOOP_RULES, playGuesses } from "../model.ts";

const MAX_GUESSES = 3;
const RULES = {
  ...LOOP_RULES,
  limit: "The player has exactly three guesses",
  tell: "The secret is told at the end",
  score: "The score is right",
};

export default defineChecks(
  gameTests(RULES, (game) => {
    const { secret, guesses } = playGuesses(game, MAX_GUESSES);
    const won = guesses.includes(secret);
    game.sayValue("tell", "number was #", secret);
    game.sayValue("score", "score is #", won ? MAX_GUESSES + 1 - guesses.length : 0);
    if (won) game.end("win", "That guess was right.");
    game.end("limit", "That was the third guess.");
  }),
);
