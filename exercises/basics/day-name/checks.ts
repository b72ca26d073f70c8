import { defineChecks, examples, range } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

export default defineChecks([
  examples("Day 1 is Monday", each([1])),
  examples("Days 2 to 6 have their names", each(range(2, 6))),
  examples("Day 7 is Sunday", each([7])),
  aspect(
    "It returns the name of a day",
    each(range(1, 7)),
    ({ value }) => typeof value === "string" && /day$/i.test(value),
    { weight: 2 },
  ),
]);
