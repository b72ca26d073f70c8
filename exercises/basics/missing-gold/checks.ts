import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

function goldAtTheEnd([start, chest]: readonly [number, number]): number {
  const atTheShop = (start + chest - 4) / 2;
  return atTheShop >= 10 ? atTheShop - 10 : atTheShop + 1;
}

export default defineChecks(
  resultTests<readonly [number, number]>({
    asks: "It asks two questions, and then ends",
    phrase: "gold at the end #",
    answers: (answers) => answers,
    due: goldAtTheEnd,
    rules: {
      "A player who buys the lamp gets no gift": [
        [10, 24],
        [4, 20],
        [30, 12],
        [26, 4],
      ],
      "The friend gets half of what is left after the bridge": [
        [50, 54],
        [20, 60],
        [100, 10],
      ],
      "A player who cannot buy the lamp gets the gift": [
        [4, 8],
        [12, 10],
        [6, 0],
      ],
    },
  }),
);
