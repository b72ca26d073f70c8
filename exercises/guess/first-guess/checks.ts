import { defineChecks, gameTests } from "stepwise/checks";
import { HINTS, hintFor } from "../model.ts";

const SECRET = 42;
const RULES = {
  low: "A guess below 42 is too low",
  high: "A guess above 42 is too high",
  win: "The guess 42 wins",
  once: "The game asks once, replies, and ends",
};

export default defineChecks(
  gameTests(RULES, (game) => {
    const guess = game.ask("once", [SECRET, 30, 50, 41, 43, 5, 100, 1, 4, 24]);
    const miss = guess < SECRET ? "low" : "high";
    game.say(guess === SECRET ? "win" : miss, hintFor(guess, SECRET), HINTS);
    game.end("once", "This game has only one guess.");
  }),
);
