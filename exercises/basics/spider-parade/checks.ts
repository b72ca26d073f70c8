import { defineChecks, range } from "stepwise/checks";
import { seriesTests } from "../loopChecks.ts";

export default defineChecks(
  seriesTests<readonly [number]>({
    phrase: "# legs",
    cases: [[3], [1], [5], [10]],
    due: ([spiders]) => range(1, spiders).map((spider) => spider * 8),
    next: (legs) => legs + 8,
    names: ["The first spider brings 8 legs", "Each spider brings 8 more", "It stops after the last spider"],
    empty: { "With no spiders, there are no legs to count": [[0]] },
  }),
);
