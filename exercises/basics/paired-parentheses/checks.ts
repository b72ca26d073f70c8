import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("Paired parentheses give true", each(["(2 * (3 + 4))", "(1) + (2)", "()", "(((a)(b)))"])),
  examples("A ( that is never closed gives false", each(["Number(prompt()", "(", "(1) + (2", "((a"])),
  examples("A ) with nothing to close gives false", each(["(1 + 2))", ")", "1) + (2", "(a))((b)"])),
  examples("Other characters are ignored", each(["gold", "", "[(a])", "} (b)"])),
  generated("Any text", any.tuple(any.text("()a", 0, 8))),
]);
