import { defineChecks } from "stepwise/checks";
import { type Numbers, resultTests, sumOf } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks three questions, and then ends",
    phrase: "total is #",
    answers: (chests) => chests,
    due: sumOf,
    rules: {
      "The total is the sum of the three chests": [
        [4, 10, 2],
        [1, 1, 1],
        [7, 0, 30],
        [0, 0, 0],
      ],
    },
  }),
);
