import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("It counts the letter", [
    ["banana", "a"],
    ["dragon doors", "d"],
    ["gold", "z"],
    ["", "a"],
  ]),
  generated("Any text", any.tuple(any.text("abc ", 0, 15), any.oneOf("a", "b", "c"))),
]);
