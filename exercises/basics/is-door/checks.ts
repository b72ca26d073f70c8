import { defineChecks, edgeCases, examples } from "stepwise/checks";

export default defineChecks([
  examples("1, 2 and 3 are doors", [[1], [2], [3]]),
  examples("Other whole numbers are not", [[4], [0], [-1], [12]]),
  edgeCases("Decimals and NaN are not", [[2.5], [1.5], [0.5], [3.5], [Number.NaN]]),
]);
