import { defineChecks, gameTests } from "stepwise/checks";
import { sayOnce } from "../../cardWords.ts";
import { finishedGame } from "../game/checks.ts";
import { oneReply, PLAN_RULES } from "../planRules.ts";

const HIGH_COUNT = "times over the secret";
const RULES = {
  count: "At the end, the game tells how many guesses were too high",
  warning: "Only a repeated guess gets the warning",
  ...PLAN_RULES,
};

export default defineChecks(
  gameTests(RULES, (game) =>
    finishedGame(game, (soFar) => {
      const { secret, guesses, isOver } = soFar;
      const isRepeated = guesses.slice(0, -1).some((guess) => guess === guesses.at(-1));
      sayOnce(game, "warning", { "you tried that already": isRepeated });
      sayOnce(game, "count", { [HIGH_COUNT]: isOver });
      if (isOver) game.sayValue("count", `${HIGH_COUNT} #`, guesses.filter((guess) => guess > secret).length);
      oneReply(game, soFar);
    }),
  ),
);
