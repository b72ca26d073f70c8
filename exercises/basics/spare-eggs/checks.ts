import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { keyWordsTest, valueTest } from "../firstRules.ts";

const spare = (eggs: number): number => eggs % 6;

export default defineChecks([
  valueTest("You eat the eggs that do not fill a box", "you can eat #", singly(20, 9, 4, 65), spare),
  valueTest("Full boxes leave nothing to eat", "you can eat #", singly(6, 18, 0), spare),
  keyWordsTest(["you can eat"], [20]),
]);
