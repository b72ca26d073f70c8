import { defineChecks, edgeCases, examples } from "stepwise/checks";
import { aspect } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

const RICH: [string, number][] = [
  ["Ada", 250],
  ["Mei Ling", 101],
];
const BRAVE: [string, number][] = [
  ["Yusuf", 30],
  ["Ada", 0],
  ["Tom", 99],
];

export default defineChecks([
  examples("A hero with more than 100 coins is the Rich", RICH),
  examples("A hero with fewer than 100 coins is the Brave", BRAVE),
  edgeCases("A hero with exactly 100 coins is the Rich", [["Sara", 100]]),
  aspect("The string starts with the hero's name", [...RICH, ...BRAVE], (turn, [name]) =>
    textOf(turn).startsWith(name),
  ),
]);
