import { defineChecks, gameTests } from "stepwise/checks";
import { LOOP_RULES, playGuesses, WEIGHTS } from "../model.ts";

export default defineChecks(
  gameTests(
    LOOP_RULES,
    (game) => {
      playGuesses(game, Infinity);
      game.end("win", "That guess was right.");
    },
    WEIGHTS,
  ),
);
