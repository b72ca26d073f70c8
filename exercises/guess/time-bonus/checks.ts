import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("A game of 30 seconds or less gets 10", each([12, 1, 20, 29, 30])),
  examples("Each extra 10 seconds loses a point", each([50, 40, 90, 120])),
  examples("A part of 10 seconds counts as a whole 10", each([31, 39, 41, 75, 111])),
  examples("The bonus is never less than 0", each([500, 130, 131, 1000])),
  edgeCases("Every time up to 150 seconds", each(range(1, 150))),
]);
