import { defineChecks, edgeCases, examples } from "stepwise/checks";

export default defineChecks([
  examples("The doors go from 1 to 3", [[1], [2], [3], [4], [0], [-1], [12]]),
  edgeCases("Only whole numbers are doors", [[2], [2.5], [1.5], [0.5], [3.5], [Number.NaN]]),
]);
