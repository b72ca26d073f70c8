import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("When all the coins fit, it returns how many there are", each([7, 12, 1, 0])),
  examples("When there are too many, it returns 20", each([35, 21, 500])),
  edgeCases("Any number of coins up to 20 fits", each(range(0, 20))),
]);
