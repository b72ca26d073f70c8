import { defineChecks, edgeCases, examples } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("1, 2 and 3 are doors", each([1, 2, 3]), { weight: 2 }),
  examples("A number above 3 is not a door", each([4, 12])),
  examples("A number below 1 is not a door", each([0, -1])),
  edgeCases("A number with decimals is not a door", each([2.5, 1.5, 0.5, 3.5])),
  edgeCases("NaN is not a door", each([Number.NaN])),
]);
