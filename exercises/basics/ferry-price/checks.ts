import { defineChecks, edgeCases, range } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  edgeCases("From 0 to 4, the ferry is free", each(range(0, 4))),
  edgeCases("From 5 to 17, it costs 4", each(range(5, 17))),
  edgeCases("From 18 to 64, it costs 10", each(range(18, 64))),
  edgeCases("From 65, it costs 6", each(range(65, 110))),
]);
