import { defineChecks, type Game, gameTests } from "stepwise/checks";
import { type EachTurn, GAME_RULES, playGame, WEIGHTS, WON } from "../model.ts";

export const RULES = { ...GAME_RULES, refuse: "A bad answer is asked again, and costs nothing" };

export function finishedGame(game: Game<keyof typeof RULES>, each?: EachTurn): never {
  const answers = ["abc", "", "3.5", "0", "101", "-3", "12abc", "q", "quit"];
  const why =
    "An answer that is not a whole number from 1 to 100 is asked again, and is not counted or listed.";
  return playGame(game, (soFar) => {
    game.refuse({ rule: "refuse", answers, never: [WON], why });
    each?.(soFar);
  });
}

export default defineChecks(gameTests(RULES, finishedGame, WEIGHTS));
