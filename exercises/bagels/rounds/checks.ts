import { defineChecks, type Game, gameTests } from "stepwise/checks";

const [MISS, WON, GOODBYE] = ["not yet", "you got it", "goodbye"];
const REPLIES = [MISS, WON, GOODBYE];
const RULES = {
  end: "The game ends when the player says no, and only then",
  reply: "A round goes on until the right guess, and each answer gets only its own reply",
};

function round(game: Game<keyof typeof RULES>): never {
  for (;;) {
    const guess = game.ask("reply", ["456", "123", "", "654", "45", "4567"], "The round is not over.");
    if (guess === "456") break;
    if (guess === "") game.never("reply", REPLIES, "It should just ask for a guess again.");
    else game.say("reply", MISS, REPLIES, "That was a wrong guess, in a round that is not over.");
  }
  game.say("reply", WON, REPLIES, "That was the right guess.");
  if (
    /^y/i.test(game.ask("end", ["no", "yes", "", "Y", "okay", "yep"], "It should ask whether to play again."))
  ) {
    game.never("reply", REPLIES, "It should just ask for a guess.");
    game.restart(round);
  }
  game.never("reply", [MISS, WON]);
  game.say("end", GOODBYE);
  game.end("end", "The player does not want another round.");
}

export default defineChecks(gameTests(RULES, round));
