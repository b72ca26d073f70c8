import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("A good name is not bad", each(["Ada", "Samira"])),
  examples("A name that is too short is bad", each(["B", ""])),
  examples("A name that is too long is bad", each(["Alexandria", "Elizabeth"])),
  examples("A name with a space is bad", each(["A B", " Ada", "Ada ", "Mary Anne Jo"])),
  edgeCases("Exactly 2 and exactly 8 characters are good", each(["Bo", "Mohammed"])),
  generated("Any name", any.tuple(any.text("abcdefgh ", 0, 11))),
]);
