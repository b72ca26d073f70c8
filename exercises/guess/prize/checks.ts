import { defineChecks, differences, edgeCases, examples, range } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("The examples", each([1, 2, 3, 10])),
  differences(
    "Each level adds the same amount",
    [1, 2, 9, 50].map((level) => [[level], [level + 1]]),
  ),
  { ...returnsANumber(each([1, 4])), weight: 2 },
  edgeCases("Every level up to 100", each(range(1, 100))),
]);
