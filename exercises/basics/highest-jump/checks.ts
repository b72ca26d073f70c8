import { defineChecks } from "stepwise/checks";
import { countFirst } from "../answers.ts";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks how many jumps there are, and then for each height",
    phrase: "highest #",
    answers: countFirst,
    due: (heights) => Math.max(...heights),
    rules: {
      "It finds the highest jump in the middle": [
        [90, 120, 105, 110],
        [5, 9, 9, 2],
        [30, 10, 80, 100, 20, 60],
      ],
      "The highest jump can be the last": [
        [70, 85],
        [10, 20, 30],
      ],
      "The highest jump can be the first, or the only one": [[130, 90, 100], [75]],
    },
  }),
);
