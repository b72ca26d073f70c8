import { type Chance, defineChecks, range, type Tester, type Turn, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import { dragonBehind } from "../dragonLuck.ts";

const DOORS = range(1, 3);

function pick(t: Tester, door: number, chance: Chance): Turn {
  return t.play(
    function* (opening) {
      expectSaid(opening, { "you win": false, "you lose": false, "dragon is behind door": false });
      const turn = yield String(door);
      turn.expectEnd("The player picks only once.");
      return turn;
    },
    { chance },
  );
}

export default defineChecks([
  test("The dragon's door loses, and the other doors win", (t) => {
    for (const dragon of DOORS) {
      for (const door of DOORS) {
        const turn = pick(t, door, dragonBehind(dragon));
        expectSaid(turn, { "you win": door !== dragon, "you lose": door === dragon });
      }
    }
  }),
  test("The dragon stays behind one door", (t) => {
    for (const chance of t.chances(30)) {
      const turns = DOORS.map((door) => pick(t, door, chance));
      const losing = DOORS.filter((door) => turns[door - 1]?.says("you lose"));
      for (const turn of turns) expectSaid(turn, { "you win": !turn.says("you lose") });
      if (losing.length !== 1)
        t.fail(
          `We tried all three doors in one game, and ${losing.length} of them lost. Just one should lose.`,
        );
      const told = turns.flatMap((turn) => turn.values("dragon is behind door #"));
      const untrue = told.find((door) => !losing.includes(door));
      if (untrue)
        t.fail(
          `The game said that the dragon was behind door ${untrue}, but that door wins. Is the dragon hidden twice?`,
        );
    }
  }),
]);
