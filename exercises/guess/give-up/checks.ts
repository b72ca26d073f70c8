import { defineChecks, gameTests } from "stepwise/checks";
import { askGuess, FIXED_RULES, MISSES, reply, SECRET } from "../fixedSecret.ts";
import { HINTS } from "../model.ts";

const RULES = {
  giveUp: "A 0, and only a 0, tells the secret and ends the game",
  quiet: "A 0 gets no other reply",
  ...FIXED_RULES,
};

export default defineChecks(
  gameTests(RULES, (game) => {
    for (let guess = askGuess(game, [0, ...MISSES]); guess !== 0; guess = askGuess(game, [0, ...MISSES])) {
      reply(game, guess);
      game.never("giveUp", ["number was"], "The player has not given up.");
    }
    game.sayValue("giveUp", "number was #", SECRET);
    game.never("quiet", HINTS, "A 0 is not a guess.");
    game.end("giveUp", "The player gave up.");
  }),
);
