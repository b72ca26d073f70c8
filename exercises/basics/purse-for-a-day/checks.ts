import { defineChecks } from "stepwise/checks";
import { stageTests } from "../loopChecks.ts";

export default defineChecks(
  stageTests(
    [5, 2, 12, 100],
    [
      { name: "In the morning, the coins double", phrase: "morning #", change: (coins) => coins * 2 },
      { name: "At noon, there are 3 fewer", phrase: "noon #", change: (coins) => coins - 3 },
      { name: "In the evening, the coins double again", phrase: "evening #", change: (coins) => coins * 2 },
    ],
  ),
);
