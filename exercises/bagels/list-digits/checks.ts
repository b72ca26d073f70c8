import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { aspect, each, itemsOf } from "../../calls.ts";

const COUNTS = each([10, 3, 1, 2, 4, 5, 6, 7, 8, 9]);

export default defineChecks([
  aspect(
    "The list has as many items as were asked for",
    COUNTS,
    (turn, [count]) => itemsOf(turn).length === count,
  ),
  aspect("The list starts with 0", COUNTS, (turn) => itemsOf(turn)[0] === 0),
  aspect("Each item is 1 more than the one before", each(range(3, 10)), (turn) => {
    const items = itemsOf(turn);
    return items.length > 1 && items.every((item, index) => Number(item) === Number(items[0]) + index);
  }),
  examples("Asking for 0 digits gives []", each([0])),
  edgeCases("Every call gives the right digits, in a new array", each(range(0, 10)), { returnsNew: true }),
]);
