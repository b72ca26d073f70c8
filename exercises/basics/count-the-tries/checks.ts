import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<readonly string[]>({
    asks: "It asks until the answer is cat",
    phrase: "tries #",
    answers: (misses) => [...misses, "cat"],
    due: (misses) => misses.length + 1,
    rules: {
      "Every guess is counted": [["dog", "horse"], ["cow"], ["dog", "dog", "", "cats", "hen", "owl"]],
      "A right first guess is 1 try": [[]],
    },
  }),
);
