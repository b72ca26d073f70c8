import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("It counts the letter", [
    ["banana", "a"],
    ["dragon doors", "d"],
  ]),
  examples("A letter that is not there gives 0", [
    ["gold", "z"],
    ["", "a"],
  ]),
  differences(
    "Each appearance adds 1, wherever it is",
    [
      [
        ["gold", "o"],
        ["goold", "o"],
      ],
      [
        ["old", "g"],
        ["gold", "g"],
      ],
      [
        ["dragon", "d"],
        ["dragond", "d"],
      ],
    ],
    { weight: 2 },
  ),
  differences(
    "Other letters add nothing",
    [
      [
        ["cave", "a"],
        ["caves", "a"],
      ],
      [
        ["door", "o"],
        ["the door", "o"],
      ],
    ],
    { weight: 2 },
  ),
  returnsANumber([["banana", "a"]]),
  generated("Any text", any.tuple(any.text("abc ", 0, 15), any.oneOf("a", "b", "c"))),
]);
