import { defineChecks } from "stepwise/checks";
import { luckTests } from "../firstRules.ts";

export default defineChecks(luckTests("you rolled #", 1, 10));
