import { defineChecks, gameTests } from "stepwise/checks";
import { sayOnce } from "../../cardWords.ts";
import { finishedGame, RULES } from "../game/checks.ts";
import { HINTS } from "../model.ts";

// A program may greet the player in any words, so the game's own rules let these through.
const early = "No reply comes before the first guess, and the secret is kept until the end";

export default defineChecks(
  gameTests({ ...RULES, early }, (game) =>
    finishedGame(game, ({ guesses, isOver }) => {
      if (guesses.length === 0)
        sayOnce(game, "early", Object.fromEntries(HINTS.map((hint) => [hint, false])));
      if (!isOver) sayOnce(game, "early", { "number was": false });
    }),
  ),
);
