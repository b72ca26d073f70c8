import { defineChecks } from "stepwise/checks";
import { countFirst } from "../answers.ts";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks how many rolls there are, and then for each roll",
    phrase: "sixes #",
    answers: countFirst,
    due: (rolls) => rolls.filter((roll) => roll === 6).length,
    rules: {
      "It counts each six": [[6, 2, 6, 5], [6], [1, 6, 6], [6, 6, 6, 3, 4, 1, 2, 6, 5]],
      "With no sixes, the count is 0": [[1, 2, 3], [5], [4, 4, 5, 1, 2, 3, 3]],
    },
  }),
);
