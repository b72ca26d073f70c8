import { defineChecks, gameTests } from "stepwise/checks";
import { GAME_RULES, playGame, WON } from "../model.ts";

const RULES = { ...GAME_RULES, refuse: "A bad answer is asked again, and costs nothing" };
const REFUSALS = {
  rule: "refuse",
  answers: ["abc", "", "3.5", "0", "101", "-3", "12abc", "q", "quit"],
  never: [WON],
  why: "An answer that is not a whole number from 1 to 100 is asked again, and is not counted or listed.",
} as const;

export default defineChecks(gameTests(RULES, (game) => playGame(game, () => game.refuse(REFUSALS))));
