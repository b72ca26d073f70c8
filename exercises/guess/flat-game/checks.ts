import { defineChecks } from "stepwise/checks";
import { WARM_UP } from "../player.ts";
import { gameRules } from "../rules.ts";

export default defineChecks(gameRules, { warmUp: WARM_UP });
