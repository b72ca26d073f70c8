import { any, defineChecks, generated } from "stepwise/checks";
import { aspect, itemsOf } from "../../calls.ts";

const BOXES: [height: number, width: number][] = [
  [2, 3],
  [3, 1],
  [1, 4],
  [4, 2],
];

export default defineChecks([
  aspect("There are height rows", BOXES, (turn, [height]) => itemsOf(turn).length === height),
  aspect("Every row has the right width", BOXES, (turn, [, width]) => {
    const rows = itemsOf(turn);
    return rows.length > 0 && rows.every((row) => String(row).length === width);
  }),
  aspect("The rows are all the same, and made of # signs", BOXES, (turn) => {
    const [first, ...others] = itemsOf(turn);
    return /^#+$/.test(String(first)) && others.every((row) => row === first);
  }),
  generated("Any box", any.tuple(any.integer(1, 10), any.integer(1, 10))),
]);
