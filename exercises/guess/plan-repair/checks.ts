import { defineChecks, gameTests } from "stepwise/checks";
import { finishedGame } from "../game/checks.ts";
import { oneReply, PLAN_RULES } from "../planRules.ts";

export default defineChecks(
  gameTests(PLAN_RULES, (game) => finishedGame(game, (soFar) => oneReply(game, soFar))),
);
