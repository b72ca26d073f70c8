import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { keyWordsTest, valueTest } from "../firstRules.ts";

export default defineChecks([
  valueTest("It adds 5 to the answer", "you now have #", singly(20, 7, 1, 995, 0), (coins) => coins + 5),
  keyWordsTest(["you now have"], [20]),
]);
