import { defineChecks, gameTests } from "stepwise/checks";
import { bagels, RULES } from "../model.ts";

export default defineChecks(gameTests(RULES, bagels(4), { clues: 2, limit: 2 }));
