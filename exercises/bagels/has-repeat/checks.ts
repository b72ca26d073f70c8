import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("Different digits have no repeat", each(["407", "12", "0123456789"])),
  examples("It finds a repeat side by side", each(["448", "844", "77", "12234"])),
  examples("It finds a repeat with other digits between", each(["4074", "1232", "0123456780"])),
  edgeCases("One digit, or none, has no repeat", each(["5", ""])),
  generated("Any digits", any.tuple(any.text("0123456789", 0, 10))),
]);
