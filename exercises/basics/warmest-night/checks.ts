import { defineChecks } from "stepwise/checks";
import { countFirst } from "../answers.ts";
import { type Numbers, resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Numbers>({
    asks: "It asks how many nights there are, and then for each temperature",
    phrase: "warmest #",
    answers: countFirst,
    due: (nights) => Math.max(...nights),
    rules: {
      "It finds the warmest night when some are above 0": [[12, 18, 15], [9, -2, 4], [-4, 0, 3], [7]],
      "It works when every night is below 0": [[-8, -3, -5], [-1, -6], [-20, -9], [-4]],
      "It works however cold the nights are": [
        [-150, -120, -180],
        [-3e9, -2e9],
      ],
    },
  }),
);
