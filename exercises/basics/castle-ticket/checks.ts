import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<number>({
    asks: "It asks once, and then ends",
    phrase: "price #",
    answers: (age) => [age],
    due: (age) => (age <= 12 ? 5 : 8),
    rules: {
      "A child of 12 or under pays 5": [9, 12, 11, 3],
      "Anyone older pays 8": [30, 13, 14, 80],
    },
  }),
);
