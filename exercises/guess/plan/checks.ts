import { defineChecks, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import game from "../game/checks.ts";
import { HINTS } from "../hint-reader.ts";
import { playEachTurn } from "../planRules.ts";

// A program may greet the player in any words, so the game's own checks let these through.
const nothingEarly =
  test("No reply comes before the first guess, and the secret is kept until the end", (t) =>
    playEachTurn(t, (turn, { guesses }, isOver) => {
      if (guesses.length === 0) expectSaid(turn, Object.fromEntries(HINTS.map((hint) => [hint, false])));
      if (!isOver) expectSaid(turn, { "number was": false });
    }));

export default defineChecks([...game.tests, nothingEarly], game);
