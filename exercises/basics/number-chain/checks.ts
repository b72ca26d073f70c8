import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, itemsOf } from "../../calls.ts";

const CALLS: [number, number, number][] = [
  [2, 5, 5],
  [4, 1, 7],
  [3, 3, 4],
];

export default defineChecks([
  aspect("It starts with the two numbers that it is given", CALLS, (turn, [first, second]) => {
    const [one, two] = itemsOf(turn);
    return one === first && two === second;
  }),
  aspect("It has the right length", CALLS, (turn, [, , count]) => itemsOf(turn).length === count),
  aspect("Each new number is the sum of the two before it", CALLS, (turn) => {
    const chain = itemsOf(turn).map(Number);
    return (
      chain.length > 2 && chain.slice(2).every((sum, at) => sum === (chain[at] ?? 0) + (chain[at + 1] ?? 0))
    );
  }),
  examples("A chain of two has nothing added", [
    [1, 1, 2],
    [8, 3, 2],
  ]),
  generated("Any chain", any.tuple(any.integer(0, 9), any.integer(0, 9), any.integer(2, 15))),
]);
