import { defineChecks } from "stepwise/checks";
import { keyWordsTest, valueTest } from "../firstRules.ts";

const SALES = [
  [3, 4, 20],
  [7, 1, 10],
  [5, 6, 30],
  [12, 11, 200],
] as const;

export default defineChecks([
  keyWordsTest(["cost is", "change is"], SALES[0]),
  valueTest("The cost is for all the candles", "cost is #", SALES, (price, candles) => price * candles),
  valueTest(
    "The change is what was paid, less the cost",
    "change is #",
    SALES,
    (price, candles, paid) => paid - price * candles,
  ),
]);
