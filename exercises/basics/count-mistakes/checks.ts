import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

const PERFECT = ["gold", "gold"];
const pairs = any
  .integer(1, 10)
  .chain((size) => any.tuple(any.text("abc", size, size), any.text("abc", size, size)));

export default defineChecks([
  examples("It counts the indexes that are different", [["dragon", "drugin"], ["key", "map"], PERFECT]),
  examples("A right letter at the wrong index is a mistake", [
    ["on", "no"],
    ["gold", "glod"],
  ]),
  differences("Each mistake adds 1, wherever it is", [
    [PERFECT, ["gold", "bold"]],
    [PERFECT, ["gold", "gild"]],
    [PERFECT, ["gold", "golf"]],
  ]),
  returnsANumber([PERFECT]),
  generated("Any two words", pairs),
]);
