import { defineChecks, gameTests } from "stepwise/checks";
import { askGuess, FIXED_RULES, reply, SECRET } from "../fixedSecret.ts";

const RULES = {
  lowest: "It tells the lowest number that is still possible",
  highest: "It tells the highest number that is still possible",
  ...FIXED_RULES,
};

export default defineChecks(
  gameTests(RULES, (game) => {
    for (let [lowest, highest] = [1, 100]; ; ) {
      const guess = askGuess(game, [30, 50, 10, 77, lowest, highest, 1, 100]);
      reply(game, guess);
      if (guess < SECRET) lowest = Math.max(lowest, guess + 1);
      else highest = Math.min(highest, guess - 1);
      game.sayValue(
        "lowest",
        "lowest is #",
        lowest,
        "That is the lowest number that fits every reply so far.",
      );
      game.sayValue(
        "highest",
        "highest is #",
        highest,
        "That is the highest number that fits every reply so far.",
      );
    }
  }),
);
