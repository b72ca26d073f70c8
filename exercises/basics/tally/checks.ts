import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each, itemsOf } from "../../calls.ts";

const MIXED = each([
  [6, 1, 6, 3],
  [2, 4, 5, 4, 4],
]);

export default defineChecks([
  examples("Each roll is counted under its own number", each([[1], [6], [2, 3, 5], [4]])),
  examples("A number that comes again is counted again", MIXED),
  examples("With no rolls, all six counts are 0", each([[]])),
  aspect("It returns six counts", MIXED, (turn) => itemsOf(turn).length === 6),
  aspect(
    "The counts add up to the number of rolls",
    MIXED,
    (turn, [rolls]) => itemsOf(turn).reduce((sum: number, count) => sum + Number(count), 0) === rolls.length,
  ),
  generated("Any rolls", any.tuple(any.array(any.integer(1, 6), 1, 20))),
]);
