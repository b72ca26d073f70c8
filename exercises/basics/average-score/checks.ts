import { defineChecks, range } from "stepwise/checks";
import { type Numbers, resultTests, sumOf } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks for scores until the answer is -1",
    phrase: "average #",
    answers: (scores) => [...scores, -1],
    due: (scores) => sumOf(scores) / scores.length,
    rules: {
      "The average is the total divided by the number of scores": [[4, 8], [9], [1, 2, 12], range(1, 21)],
      "A score of 0 counts too": [[8, 0, 7], [0, 6], [0]],
      "The average keeps its fraction": [
        [2, 3],
        [1, 2, 3, 4],
      ],
    },
  }),
);
