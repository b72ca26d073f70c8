import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("Capitals with no small letters are a shout", each(["RUN NOW!", "A", "3 DOORS"])),
  examples("A message with a small letter is not a shout", each(["Run now!", "hello", "HELp", "hELP"])),
  examples("A message with no letters is not a shout", each(["123!", " ", ""])),
  generated("Any message", any.tuple(any.text("ABZa1 !", 0, 5))),
]);
