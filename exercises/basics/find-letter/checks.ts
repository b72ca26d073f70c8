import { any, defineChecks, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("It finds a letter wherever it is", [
    ["gold", "l"],
    ["banana", "b"],
    ["the key", "y"],
  ]),
  examples("Of several matches, it gives the first", [
    ["banana", "n"],
    ["door", "o"],
  ]),
  examples("A letter that is not there gives -1", [
    ["banana", "z"],
    ["", "a"],
  ]),
  returnsANumber([["gold", "l"]]),
  generated("Any text", any.tuple(any.text("abc ", 0, 12), any.oneOf("a", "b", "c"))),
]);
