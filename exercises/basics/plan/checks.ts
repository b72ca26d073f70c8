import { defineChecks, range, type Tester, type Turn, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import { dragonBehind } from "../dragonLuck.ts";
import game from "../game/checks.ts";

const ROOMS = 3;
/** About 270 of these games reach the last room, so a fair plan is out by the margin less than once in a million. */
const [GAMES, MARGIN] = [600, 0.15];

/** Picks door 1 in every room. Gives the opening, and then the reply in each room. */
function turnsOf(t: Tester, seed: number): Turn[] {
  return t.play(
    function* (opening) {
      const turns = [opening];
      while (turns.length <= ROOMS && turns.at(-1)?.asks) turns.push(yield "1");
      return turns;
    },
    { chance: { seed } },
  );
}

const rightMoments = test("Each thing is said once, at the right moment", (t) => {
  const dragon = 2;
  for (const doors of [[dragon], [1, dragon], [1, 3, dragon], [1, 3, 1]]) {
    t.play(
      function* (opening) {
        for (let [turn, room] = [opening, 0]; ; turn = yield String(doors[room++])) {
          const [wakes, isOver] = [doors[room - 1] === dragon, room === doors.length];
          expectSaid(turn, {
            "dragon doors": room === 0,
            "dragon wakes": wakes,
            "you find": room > 0 && !wakes,
            "you escape": isOver && !wakes,
            "total is": isOver,
          });
          if (isOver) return;
        }
      },
      { chance: dragonBehind(dragon) },
    );
  }
});

const newLuck = test("Every room has its own luck", (t) => {
  const games = range(1, GAMES).map((seed) => turnsOf(t, seed));
  const coinsIn = (turn?: Turn): number | undefined => turn?.whole.values("you find #")[0];
  for (const room of range(1, ROOMS)) {
    const reached = games.filter((turns) => turns.length > room);
    if (reached.length === 0) t.fail(`In ${GAMES} games, the player never got to room ${room}.`);
    const safe = reached.filter((turns) => !turns[room]?.says("dragon wakes"));
    if (Math.abs(safe.length / reached.length - 2 / 3) > MARGIN)
      t.fail(
        `Room ${room} was safe in ${safe.length} of ${reached.length} games. The dragon hides again in each room, so about two games in three should be safe.`,
      );
    if (room > 1 && safe.every((turns) => coinsIn(turns[room]) === coinsIn(turns[room - 1])))
      t.fail(`Room ${room} never had a different number of coins from the room before it.`);
  }
});

export default defineChecks([rightMoments, newLuck, ...game.tests]);
