import { defineChecks, gameTests } from "stepwise/checks";
import { GAME_RULES, playGame, WEIGHTS } from "../model.ts";

export default defineChecks(gameTests(GAME_RULES, playGame, WEIGHTS));
