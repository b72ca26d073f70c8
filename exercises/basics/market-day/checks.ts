import { defineChecks, range, test } from "stepwise/checks";
import { enter, zeroLast } from "../answers.ts";
import { expectBeyond, type Numbers, resultTests, sumOf } from "../loopChecks.ts";

export default defineChecks([
  ...resultTests<readonly [number, Numbers]>({
    asks: "It asks for prices until the answer is 0",
    phrase: "gold left #",
    answers: ([gold, prices]) => zeroLast([gold, ...prices]),
    due: ([gold, prices]) => gold - sumOf(prices),
    rules: {
      "Every price is taken away from the gold": [
        [20, [5, 3]],
        [9, [4]],
        [10, [1, 1, 8]],
        [500, range(1, 20)],
      ],
      "If nothing is bought, all the gold is left": [
        [20, []],
        [7, []],
      ],
    },
  }),
  test("Buying things makes the gold go down", (t) =>
    expectBeyond(enter(t, [20, 5, 3, 0]), "gold left #", "less", 20)),
]);
