import { defineChecks } from "stepwise/checks";
import { zeroLast } from "../answers.ts";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks for weights until the answer is 0",
    phrase: "heavy bags #",
    answers: zeroLast,
    due: (weights) => weights.filter((weight) => weight > 20).length,
    rules: {
      "It counts the bags that weigh more than 20": [[25, 8, 31], [21], [1, 100, 19, 40, 40, 3], [20.5, 2]],
      "A bag of exactly 20 is not heavy": [[20], [25, 20, 20]],
      "With no heavy bags, the count is 0": [[5, 12], []],
    },
  }),
);
