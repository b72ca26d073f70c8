import { defineChecks, range, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import game from "../three-doors/checks.ts";

const TOLD = "dragon is behind door #";

const oneReply = test("The player picks a door, and then gets one true reply", (t) => {
  for (const seed of range(1, 30)) {
    const door = 1 + (seed % 3);
    t.play(
      function* (opening) {
        expectSaid(opening, { "you win": false, "you lose": false, "dragon is behind door": false });
        const turn = yield String(door);
        turn.expectEnd("The player picks only once.");
        const hasLost = turn.says("you lose");
        expectSaid(turn, { "you win": !hasLost, "you lose": hasLost });
        const told = turn.values(TOLD);
        if (new Set(told).size > 1 || told.some((dragon) => (dragon === door) !== hasLost))
          turn.fail("The reply does not fit the door where the dragon is said to be.");
      },
      { chance: { seed } },
    );
  }
});

export default defineChecks([oneReply, ...game.tests]);
