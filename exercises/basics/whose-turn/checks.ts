import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { keyWordsTest, valueTest } from "../firstRules.ts";

const PHRASE = "belongs to player #";
const playerOf = (turn: number): number => ((turn - 1) % 4) + 1;

export default defineChecks([
  valueTest("Players 1, 2 and 3 have the first three turns", PHRASE, singly(1, 2, 3), playerOf),
  valueTest(
    "After player 4, the turns start again with player 1",
    PHRASE,
    singly(5, 6, 7, 9, 30, 103),
    playerOf,
  ),
  valueTest("Player 4 has every fourth turn", PHRASE, singly(4, 8, 12, 100), playerOf),
  keyWordsTest(["belongs to player"], [6]),
]);
