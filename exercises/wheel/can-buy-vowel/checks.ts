import { defineChecks, edgeCases, range } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  edgeCases("More than $200 is enough", each([900, ...range(201, 300), 1000, 25_000])),
  edgeCases("Less than $200 is not enough", each([0, 199, ...range(1, 198)])),
  edgeCases("The price itself is enough", each([200])),
]);
