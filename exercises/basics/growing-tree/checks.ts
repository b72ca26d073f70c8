import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { keyWordsTest, valueTest } from "../firstRules.ts";

export default defineChecks([
  valueTest("The tree grows 2 metres", "grows to #", singly(7, 1, 30, 99), (height) => height + 2),
  keyWordsTest(["grows to"], [7]),
]);
