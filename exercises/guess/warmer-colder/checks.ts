import { defineChecks, gameTests } from "stepwise/checks";
import { askGuess, FIXED_RULES, SECRET } from "../fixedSecret.ts";
import { WON } from "../model.ts";

const RULES = {
  first: "A wrong first guess gets “keep going”",
  warmer: "A guess that is nearer than the one before is warmer",
  colder: "A guess that is further away than the one before is colder",
  same: "A guess that is as far away as the one before is the same distance",
  again: FIXED_RULES.again,
  win: FIXED_RULES.win,
};
const REPLIES = ["keep going", "warmer", "colder", "same distance", WON];
const MISSES = [20, 50, 34, 90, 41, 43, 40, 1, 83];

export default defineChecks(
  gameTests(RULES, (game) => {
    let last: number | undefined;
    for (let guess = askGuess(game, MISSES); guess !== SECRET; guess = askGuess(game, MISSES)) {
      const distance = Math.abs(guess - SECRET);
      const why = `That guess is ${distance} away, and the one before was ${last} away.`;
      if (last === undefined) game.say("first", "keep going", REPLIES);
      else if (distance < last) game.say("warmer", "warmer", REPLIES, why);
      else if (distance > last) game.say("colder", "colder", REPLIES, why);
      else game.say("same", "same distance", REPLIES, why);
      last = distance;
    }
    game.say("win", WON, REPLIES);
    game.end("win", "That guess was right.");
  }),
);
