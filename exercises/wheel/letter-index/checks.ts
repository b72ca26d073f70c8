import { defineChecks, differences, edgeCases, examples } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";
import { BOTH_CASES } from "../letters.ts";

export default defineChecks([
  examples("A capital letter gives its index", each("CAZ")),
  examples("A small letter gives its index", each("caz")),
  differences(
    "The next letter has the next index",
    [
      [["A"], ["B"]],
      [["Y"], ["Z"]],
      [["c"], ["d"]],
      [["m"], ["n"]],
    ],
    { weight: 2 },
  ),
  differences("A small letter gives the same as its capital", [
    [["C"], ["c"]],
    [["Z"], ["z"]],
  ]),
  returnsANumber(each("Cc")),
  edgeCases("Every letter works", each(BOTH_CASES)),
]);
