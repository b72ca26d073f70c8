import { defineChecks, edgeCases, examples, range } from "stepwise/checks";
import { aspect } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

const CALLS: [string, number][] = [
  ["Alexandra", 4],
  ["Samira", 3],
  ["Yusuf", 1],
  ["Mei", 3],
];
const LONG_NAME = "annaMariella";

export default defineChecks([
  examples("It returns the first letters of the name", CALLS),
  aspect("It keeps as many characters as size says", CALLS, (turn, [, size]) => textOf(turn).length === size),
  aspect("It starts with the name's first letter", CALLS, (turn, [name]) => textOf(turn)[0] === name[0]),
  edgeCases(
    "Any size",
    range(1, LONG_NAME.length).map((size) => [LONG_NAME, size]),
  ),
]);
