import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<number>({
    asks: "It asks once, and then ends with no error",
    phrase: "stars now #",
    answers: (stars) => [stars],
    due: (stars) => stars + 1,
    rules: { "There is one star more than before": [4, 0, 9, 120] },
  }),
);
