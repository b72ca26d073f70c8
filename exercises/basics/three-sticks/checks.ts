import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

/** The same sticks, with the longest one first, second and third. */
const inEachOrder = (longest: number, one: number, other: number): number[][] => [
  [longest, one, other],
  [other, longest, one],
  [one, other, longest],
];
const stick = any.integer(1, 20);

export default defineChecks([
  examples("Sticks that are all short enough make a triangle", [...inEachOrder(5, 3, 4), [1, 1, 1]]),
  examples("A stick that is longer than the other two together is too long", inEachOrder(9, 2, 3)),
  edgeCases("A stick that is as long as the other two together is too long", inEachOrder(5, 2, 3)),
  edgeCases("A stick that is 1 shorter than that is short enough", inEachOrder(8, 2, 7)),
  generated("Any sticks", any.tuple(stick, stick, stick)),
]);
