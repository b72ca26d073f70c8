import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

const withSixSides = (...totals: number[]): [sides: number, total: number][] =>
  totals.map((total) => [6, total]);

export default defineChecks([
  examples("It counts the ways to get a small total", withSixSides(4, 2, 3, 5)),
  examples("It counts the ways that use the highest side", withSixSides(12, 7, 10)),
  edgeCases("A total that cannot be rolled has 0 ways", withSixSides(13, 1, 0, 50)),
  edgeCases("Dice with other numbers of sides work", [
    [4, 9],
    [4, 6],
    [20, 21],
    [1, 2],
  ]),
  returnsANumber(withSixSides(4)),
  generated("Any dice", any.tuple(any.integer(1, 20), any.integer(0, 50))),
]);
