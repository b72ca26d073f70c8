import { defineChecks, eachCase } from "stepwise/checks";
import { programCalls, saysMore } from "../functionTests.ts";

const GOLD = "you have #";
const CHESTS: [number, number][] = [
  [5, 7],
  [0, 0],
  [30, 1],
];

export default defineChecks([
  eachCase("The gold is 10 and the coins from both chests", CHESTS, (t, [first, second]) =>
    t.run({ answers: [`${first}`, `${second}`] }).expectValue(GOLD, 10 + first + second),
  ),
  saysMore("Each coin in the first chest adds 1", GOLD, [[["5", "7"], ["8", "7"], 3]]),
  saysMore("Each coin in the second chest adds 1", GOLD, [[["5", "7"], ["5", "9"], 2]]),
  programCalls("It calls collect", [["collect", ["5", "7"]]]),
]);
