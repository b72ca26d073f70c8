import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

const daysFor = (needed: number): number => (needed <= 1 ? 0 : 1 + daysFor(needed / 2));

export default defineChecks(
  resultTests<number>({
    asks: "It asks once, and then ends",
    phrase: "days #",
    answers: (needed) => [needed],
    due: daysFor,
    rules: {
      "It counts the days until there are enough leaves": [10, 3, 17, 100, 5000],
      "Exactly enough leaves fill the pond": [8, 2, 64],
      "A pond that needs 1 leaf takes 0 days": [1],
    },
  }),
);
