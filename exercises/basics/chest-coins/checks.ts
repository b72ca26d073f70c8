import { defineChecks } from "stepwise/checks";
import { luckTests } from "../firstRules.ts";

export default defineChecks(luckTests("chest holds #", 10, 20));
