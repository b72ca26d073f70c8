import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

export default defineChecks([
  examples("Every appearance counts", [
    ["HOT AIR BALLOON", "O"],
    ["HOT AIR BALLOON", "T"],
    ["HOT AIR BALLOON", "Z"],
  ]),
  edgeCases("The first and last characters count", [
    ["GRAND PIANO", "G"],
    ["GRAND PIANO", "O"],
    ["A", "A"],
  ]),
  generated("Any phrase", any.tuple(any.text("ABZ ", 1, 30), any.oneOf("A", "B", "Z"))),
]);
