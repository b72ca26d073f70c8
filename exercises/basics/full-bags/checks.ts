import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { keyWordsTest, valueTest } from "../firstRules.ts";

const fullBags = (coins: number): number => Math.floor(coins / 10);

export default defineChecks([
  valueTest("A bag that is not full does not count", "you can fill #", singly(47, 12, 99, 3, 255), fullBags),
  valueTest("Every full bag counts", "you can fill #", singly(40, 10, 0, 300), fullBags),
  keyWordsTest(["you can fill"], [47]),
]);
