import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

export default defineChecks([
  examples("An odd number of items gives the middle one", each([[4, 7, 9], [5], [8, 3, 6, 1, 2]])),
  examples(
    "An even number of items gives the second of the middle two",
    each([
      [1, 2, 3, 4],
      [8, 5],
    ]),
  ),
  examples("An empty array gives 0", each([[]])),
  aspect(
    "It returns one of the items",
    each([
      [40, 70, 90],
      [10, 20, 30, 40],
    ]),
    ({ value }, [items]) => items.some((item) => item === value),
  ),
  generated("Any array", any.tuple(any.array(any.integer(-9, 99), 1, 9))),
]);
