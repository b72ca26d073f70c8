import { defineChecks, range } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

export default defineChecks(
  seriesTests<readonly [number, number]>({
    phrase: "stone #",
    cases: [
      [10, 3],
      [8, 2],
      [4, 1],
      [5, 5],
      [30, 7],
    ],
    due: ([stones, jump]) => range(1, stones).filter((stone) => stone % jump === 0),
    next: (stone, [, jump]) => stone + jump,
    names: [
      "The first landing is one jump from the bank",
      "Every jump has the same length",
      "It goes on until the next jump would pass the last stone",
    ],
    empty: {
      "A jump over the whole river lands on no stone": [
        [3, 4],
        [1, 9],
      ],
    },
    closing: "across the river",
  }),
);
