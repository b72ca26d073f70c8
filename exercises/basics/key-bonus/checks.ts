import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<readonly [number, string]>({
    asks: "It asks two questions, and then ends",
    phrase: "final score #",
    answers: (answers) => answers,
    due: ([score, answer]) => (answer === "yes" ? score + 50 : score),
    rules: {
      "With the key, the score goes up by 50": [
        [120, "yes"],
        [0, "yes"],
        [7, "yes"],
      ],
      "With any other answer, the score stays the same": [
        [120, "no"],
        [35, "maybe"],
        [8, ""],
      ],
    },
  }),
);
