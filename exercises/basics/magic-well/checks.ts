import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { programCalls } from "../functionTests.ts";

/** The coins that are dropped, and how many should come back. */
type Drop = [coins: number, back: number];

const BACK = "get back #";

function drops(name: string, games: Drop[][]): Test {
  return eachCase(name, games, (t, game) =>
    t.play(function* () {
      for (const [coins, back] of game) {
        const turn = yield `${coins}`;
        turn.expectOneValue(BACK, back);
        turn.expectQuestion("Only the answer 0 ends the program.");
      }
      (yield "0").expectEnd("The answer 0 ends the program.");
    }),
  );
}

/** Drops that give nothing back, and then one that gives back all of them. */
const filling = (...coins: number[]): Drop[] =>
  coins.map((some, index) => [some, index < coins.length - 1 ? 0 : coins.reduce((sum, n) => sum + n)]);

export default defineChecks([
  drops("Fewer than 10 coins give nothing back", [[[4, 0]], [[9, 0]], [[1, 0]]]),
  drops("10 coins or more all come back", [filling(10), filling(11), filling(40)]),
  drops("The well remembers the earlier coins", [filling(4, 8), filling(3, 3, 3, 1)]),
  drops("After it gives the coins back, the well is empty", [
    [...filling(12), ...filling(4, 20)],
    [...filling(30), ...filling(1, 40)],
  ]),
  drops("The goal goes up by 5 each time that it is reached", [
    [...filling(10), ...filling(14, 1)],
    [...filling(4, 8), ...filling(11, 4)],
    [...filling(35), ...filling(18), ...filling(19, 1), ...filling(24, 1)],
  ]),
  programCalls("It calls dropCoins", [["dropCoins", ["4", "0"]]]),
]);
