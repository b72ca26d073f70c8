import { defineChecks, range } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

export default defineChecks(
  seriesTests<readonly [number]>({
    phrase: "# sheep",
    cases: [[3], [1], [5], [12]],
    due: ([last]) => range(1, last),
    next: (count) => count + 1,
    names: ["The count starts at 1", "It goes up by 1 each time", "It stops at the player's number"],
    closing: "good night",
  }),
);
