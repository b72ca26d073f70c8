import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";
import { DIGITS } from "../digits.ts";

export default defineChecks([
  examples("It finds a digit, wherever it is", each(["ab3de", "3bc", "ab3", "4x2"])),
  edgeCases("Every digit counts", each(DIGITS)),
  examples("Letters are not digits", each(["abcde", "z", "XYZ"])),
  edgeCases("Spaces, signs and the empty string have no digit", each(["", " ", "a b", "-.,", "/:"])),
  generated("Any text", any.tuple(any.text("abcxyz .-07", 0, 12))),
]);
