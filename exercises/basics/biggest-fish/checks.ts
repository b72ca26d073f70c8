import { defineChecks } from "stepwise/checks";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks three questions, and then ends",
    phrase: "biggest #",
    answers: (fish) => fish,
    due: (fish) => Math.max(...fish),
    rules: {
      "The third fish can be the biggest": [
        [20, 35, 41],
        [30, 9, 100],
      ],
      "The first or the second can be the biggest": [
        [50, 10, 30],
        [10, 50, 30],
        [40, 30, 20],
        [25, 25, 8],
      ],
    },
  }),
);
