import { defineChecks, edgeCases, examples } from "stepwise/checks";
import { BOTH_CASES } from "../letters.ts";

export default defineChecks([
  examples("A capital letter gives its index", [["C"], ["A"], ["Z"]]),
  examples("A small letter gives the same index", [["c"], ["a"], ["z"]]),
  edgeCases(
    "Every letter works",
    BOTH_CASES.map((letter) => [letter]),
  ),
]);
