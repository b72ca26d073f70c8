import { defineChecks, range } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

export default defineChecks(
  seriesTests<readonly [number]>({
    phrase: "floor #",
    cases: [[4], [1], [2], [11]],
    due: ([height]) => range(1, height),
    next: (floor) => floor + 1,
    names: ["It starts at floor 1", "It goes up one floor at a time", "It stops at the player's number"],
    closing: "you see the sea",
  }),
);
