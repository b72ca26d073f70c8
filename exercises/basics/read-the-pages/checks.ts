import { defineChecks, range } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

export default defineChecks(
  seriesTests<readonly [number, number]>({
    phrase: "page #",
    cases: [
      [7, 10],
      [1, 2],
      [5, 5],
      [98, 104],
    ],
    due: ([first, last]) => range(first, last),
    next: (page) => page + 1,
    names: ["It starts at the first page", "It goes on one page at a time", "It stops at the last page"],
    closing: "the end",
  }),
);
