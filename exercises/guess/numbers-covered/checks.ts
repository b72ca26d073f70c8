import { defineChecks, differences, edgeCases, examples, range } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("The examples", each([1, 2, 4, 7])),
  differences(
    "One more guess covers the right amount more",
    [1, 2, 6].map((guesses) => [[guesses], [guesses + 1]]),
  ),
  { ...returnsANumber(each([1, 3])), weight: 2 },
  edgeCases("Any number of guesses up to 20", each(range(1, 20))),
]);
