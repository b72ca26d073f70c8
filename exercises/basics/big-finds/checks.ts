import { any, defineChecks, examples, generated, show } from "stepwise/checks";
import { aspect, each, itemsOf } from "../../calls.ts";

export default defineChecks([
  examples(
    "It picks the big finds out of a mixed list",
    each([
      [6, 2, 5, 1],
      [3, 8, 0, 12],
    ]),
  ),
  examples("Finds of more than 5 are kept", each([[6], [7, 9]])),
  examples("A find of exactly 5 is kept", each([[5]])),
  examples("With no big finds, it gives []", each([[1, 4], [0], []])),
  examples(
    "A big find that is repeated is kept each time",
    each([
      [6, 6],
      [8, 8, 8],
    ]),
  ),
  aspect(
    "It returns an array of finds, in the order that they came",
    each([
      [9, 2, 6, 1, 7],
      [3, 12, 4, 8],
    ]),
    (turn, [finds]) => {
      const kept = itemsOf(turn);
      return kept.length > 0 && show(kept) === show(finds.filter((find) => kept.includes(find)));
    },
    { weight: 2 },
  ),
  aspect("It returns an array", each([[6, 2], [1]]), ({ value }) => Array.isArray(value)),
  generated("Any finds", any.tuple(any.array(any.integer(0, 12), 1, 10))),
]);
