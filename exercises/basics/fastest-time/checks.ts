import { defineChecks } from "stepwise/checks";
import { zeroLast } from "../answers.ts";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks for times until the answer is 0",
    phrase: "fastest #",
    answers: zeroLast,
    due: (times) => Math.min(...times),
    rules: {
      "It finds the smallest time": [
        [52, 47, 60],
        [30, 20, 10],
        [40, 9, 9, 35, 12],
        [3, 1, 0.5, 2],
      ],
      "The fastest runner can be the first, or the only one": [[15, 40, 22], [33]],
      "It works however large the times are": [
        [9000, 7200, 8100],
        [3e12, 2e12],
      ],
    },
  }),
);
