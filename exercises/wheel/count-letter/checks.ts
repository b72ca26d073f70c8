import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

/** The same letter, counted in two phrases. */
const phrases = (from: string, to: string, letter: string) =>
  [
    [from, letter],
    [to, letter],
  ] as const;

export default defineChecks([
  examples("Every appearance counts", [
    ["HOT AIR BALLOON", "O"],
    ["HOT AIR BALLOON", "T"],
    ["GRAND PIANO", "G"],
    ["GRAND PIANO", "O"],
    ["A", "A"],
  ]),
  examples("A letter that is not there gives 0", [["HOT AIR BALLOON", "Z"]]),
  differences(
    "Each appearance adds 1, wherever it is",
    [
      phrases("HOT AIR", "HOOT AIR", "O"),
      phrases("RAND", "GRAND", "G"),
      phrases("GRAND PIAN", "GRAND PIANO", "O"),
    ],
    { weight: 2 },
  ),
  differences(
    "Other letters and spaces add nothing",
    [phrases("HOT", "HOT AIR", "O"), phrases("PIANO", "PIANOS", "A")],
    { weight: 2 },
  ),
  returnsANumber([["HOT AIR BALLOON", "O"]]),
  generated("Any phrase", any.tuple(any.text("ABZ ", 1, 30), any.oneOf("A", "B", "Z"))),
]);
