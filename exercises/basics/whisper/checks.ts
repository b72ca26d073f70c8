import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("Every capital becomes a small letter", each(["HELLO", "Run", "tipTOE"])),
  examples("Everything else stays as it is", each(["Go to Room 3!", "be quiet", " 1, 2, 3 ", ""])),
  generated("Any message", any.tuple(any.text("ABCXYZabz1!? ", 1, 20))),
]);
