import { defineChecks, examples } from "stepwise/checks";
import { aspect } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

const NAMES: [string, string][] = [
  ["Mei", "Chen"],
  ["Yusuf", "Demir"],
  ["Alexandra", "Ng"],
  ["J", "K"],
];

export default defineChecks([
  examples("It returns the two initials", NAMES),
  aspect("The first name's initial comes first", NAMES, (turn, [first]) => textOf(turn)[0] === first[0]),
  aspect("The last name's initial comes last", NAMES, (turn, [, last]) => textOf(turn).at(-1) === last[0]),
  aspect("It returns two characters", NAMES, (turn) => textOf(turn).length === 2, { weight: 2 }),
]);
