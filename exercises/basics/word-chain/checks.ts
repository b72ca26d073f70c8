import { any, defineChecks, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("A word that keeps all three rules can follow", [
    ["dragon", "onion"],
    ["castle", "lemon"],
    ["map", "apple"],
    ["onion", "onions"],
    ["tower", "error"],
  ]),
  examples("Both letters must match, in the same order", [
    ["dragon", "north"],
    ["dragon", "open"],
    ["dragon", "ant"],
    ["castle", "eleven"],
    ["castle", "table"],
  ]),
  examples("The new word needs at least 3 letters", [
    ["dragon", "one"],
    ["dragon", "on"],
    ["sea", "a"],
  ]),
  examples("The same word cannot follow itself", [
    ["onion", "onion"],
    ["church", "church"],
  ]),
  generated("Any two words", any.tuple(any.text("ab", 3, 9), any.text("ab", 1, 9))),
]);
