import { defineChecks } from "stepwise/checks";
import { gameOptions, gameTests } from "../player.ts";

export default defineChecks(gameTests(3), gameOptions(3));
