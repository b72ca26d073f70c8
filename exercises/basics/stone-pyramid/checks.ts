import { defineChecks, eachCase, range } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectBeyond, resultTests, sumOf } from "../loopChecks.ts";

export default defineChecks([
  ...resultTests<number>({
    asks: "It asks once, and then ends",
    phrase: "stones #",
    answers: (layers) => [layers],
    due: (layers) => sumOf(range(1, layers).map((layer) => layer * layer)),
    rules: {
      "It adds up the stones of every layer": [3, 2, 4, 10],
      "1 layer has 1 stone, and 0 layers have none": [1, 0],
    },
  }),
  eachCase("The total is more than the bottom layer alone", [3, 2, 10], (t, layers) =>
    expectBeyond(enter(t, [layers]), "stones #", "more", layers * layers),
  ),
]);
