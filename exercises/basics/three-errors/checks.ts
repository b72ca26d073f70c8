import { defineChecks, test } from "stepwise/checks";
import { enter } from "../answers.ts";
import { resultTests } from "../loopChecks.ts";

export default defineChecks([
  ...resultTests<readonly [number, number]>({
    asks: "It asks two questions, and then ends",
    phrase: "arrows left #",
    answers: (answers) => answers,
    due: ([arrows, shots]) => arrows - shots,
    rules: {
      "The shots are taken away from the arrows": [
        [10, 3],
        [5, 5],
        [8, 1],
        [40, 12],
      ],
    },
  }),
  test('It says "you take aim"', (t) => enter(t, [10, 3]).expect("you take aim")),
]);
