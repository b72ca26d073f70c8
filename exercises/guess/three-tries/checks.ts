import { defineChecks, gameTests } from "stepwise/checks";
import { askGuess, FIXED_RULES, reply, SECRET } from "../fixedSecret.ts";

const RULES = {
  ...FIXED_RULES,
  limit: "The third wrong guess ends the game",
  tell: "Only a player who lost is told the secret",
};
const TELL = "number was";

export default defineChecks(
  gameTests(RULES, (game) => {
    for (let made = 1; made <= 3; made++) {
      reply(game, askGuess(game), () => game.never("tell", [TELL], "The player won."));
      if (made < 3) game.never("tell", [TELL], "The player still has a guess.");
    }
    game.sayValue("tell", `${TELL} #`, SECRET, "The player lost.");
    game.end("limit", "That was the third guess.");
  }),
);
