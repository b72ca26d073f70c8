import { defineChecks } from "stepwise/checks";
import game from "../game/checks.ts";
import { oneReply } from "../planRules.ts";

export default defineChecks([...game.tests, oneReply], game);
