import { defineChecks, type Game, gameTests } from "stepwise/checks";

const [MISS, WON, GOODBYE] = ["not yet", "you got it", "goodbye"];
const REPLIES = [MISS, WON, GOODBYE];
const RULES = {
  again: "After a win, yes starts a new round and no ends the game",
  empty: "An empty guess is skipped, and any other gets its reply",
};

function round(game: Game<keyof typeof RULES>): never {
  for (let rule: keyof typeof RULES = "again"; ; rule = "empty") {
    const guess = game.ask(rule, ["456", "123", "", "654", "45", "4567"]);
    if (guess === "456") break;
    if (guess === "") game.never("empty", REPLIES, "It should just ask for a guess again.");
    else game.say("empty", MISS, REPLIES, "That was a wrong guess, in a round that is not over.");
  }
  game.say("empty", WON, REPLIES, "That was the right guess.");
  const again = game.ask("again", ["no", "yes", "", "Y", "okay", "yep"], "It should ask whether to play again.");
  if (/^y/i.test(again)) {
    game.never("again", REPLIES, "It should just ask for a guess.");
    game.restart(round);
  }
  game.say("again", GOODBYE, REPLIES, "The player does not want another round.");
  game.end("again", "The player does not want another round.");
}

export default defineChecks(gameTests(RULES, round));
