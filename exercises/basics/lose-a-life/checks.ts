import { defineChecks, eachCase } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectBeyond, resultTests } from "../loopChecks.ts";

export default defineChecks([
  ...resultTests<number>({
    asks: "It asks once, and then ends",
    phrase: "lives left #",
    answers: (lives) => [lives],
    due: (lives) => lives - 1,
    rules: { "There is one life fewer than before": [3, 1, 2, 9, 40] },
  }),
  eachCase("The lives go down", [3, 9], (t, lives) =>
    expectBeyond(enter(t, [lives]), "lives left #", "less", lives),
  ),
]);
