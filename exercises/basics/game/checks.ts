import { defineChecks, range, type Tester, test } from "stepwise/checks";
import { coinsFound } from "../replies.ts";

const ROOMS = 3;
const GAMES = 50;

/**
 * Picks the same door in every room, after the bad answers in `slips`, and checks each reply. Gives the coins
 * found.
 */
function play(t: Tester, door: number, seed: number, slips: readonly string[] = []): number[] {
  return t.play(
    function* (opening) {
      const finds: number[] = [];
      let turn = opening;
      while (finds.length < ROOMS) {
        turn.expectQuestion(`There are ${ROOMS} rooms.`);
        for (const slip of slips) {
          const refusal = yield slip;
          if (!refusal.asks || refusal.says("you find #"))
            refusal.should("only ask again", "took it for a door");
        }
        turn = yield String(door);
        const [coins = turn.says("dragon wakes") ? undefined : coinsFound(turn)] =
          turn.whole.values("you find #");
        if (turn.says("dragon wakes") === (coins !== undefined))
          turn.should('say either "dragon wakes", or "you find" and a number');
        if (coins === undefined) break;
        if (!range(1, 6).includes(coins)) turn.should("give 1 to 6 coins", `gave ${coins}`);
        finds.push(coins);
        if (finds.length < ROOMS && turn.says("you escape"))
          turn.should("go on to the next room", 'said "you escape"');
      }
      const hasEscaped = finds.length === ROOMS;
      turn.expectEnd(hasEscaped ? "That was the last room." : "The dragon is awake.");
      if (hasEscaped) turn.expect("you escape");
      else turn.expect("dragon wakes", ["you escape"]);
      turn.expectValue(
        "total is #",
        finds.reduce((sum, coins) => sum + coins, 0),
      );
      return finds;
    },
    { chance: { seed } },
  );
}

function wakesAtOnce(t: Tester, door: number, seed: number): boolean {
  return t.play(
    function* () {
      return (yield String(door)).says("dragon wakes");
    },
    { chance: { seed } },
  );
}

/**
 * A fair game has the dragon behind one of the three doors every time. If it rolls the player's luck instead, about
 * one pick in three must meet the dragon.
 */
function expectOneDoorInThree(t: Tester): void {
  const doorsWithDragon = (seed: number): number =>
    [1, 2, 3].filter((door) => wakesAtOnce(t, door, seed)).length;
  if (range(1, 30).every((seed) => doorsWithDragon(seed) === 1)) return;
  const wakings = range(1, 3000).filter((seed) => wakesAtOnce(t, 1 + (seed % 3), seed)).length;
  if (Math.abs(wakings - 1000) < 140) return;
  t.fail(
    `The first door picked woke the dragon in ${wakings} of 3000 games. It should be behind exactly one of doors 1, 2 and 3.`,
  );
}

export default defineChecks([
  test("The dragon can be behind any door, and moves between rooms", (t) => {
    for (const door of [1, 2, 3]) {
      const safeRooms = range(1, GAMES).map((seed) => play(t, door, seed).length);
      const games = `In ${GAMES} games of picking door ${door},`;
      if (safeRooms.every((count) => count === ROOMS))
        t.fail(`${games} the dragon never woke. It should sometimes be behind that door.`);
      if (!safeRooms.includes(1) && !safeRooms.includes(2))
        t.fail(`${games} the dragon never woke after the first room. Hide it afresh in each room.`);
      if (safeRooms.filter((count) => count === ROOMS).length < 4)
        t.fail(`${games} the player hardly ever escaped. Only one door in three hides the dragon.`);
    }
    expectOneDoorInThree(t);
  }),
  test("A find can be any number from 1 to 6", (t) => {
    t.expectAll(range(1, 6), ({ seed }) => play(t, 2, seed), {
      rule: "A safe door gives 1 to 6 coins, at random.",
      leastTries: 10,
      mostTries: 200,
    });
    if (range(1, GAMES).every((seed) => new Set(play(t, 2, seed)).size <= 1))
      t.fail(
        `In each of ${GAMES} games, every room held the same number of coins. Roll afresh in each room.`,
      );
  }),
  test("An answer that is no door costs nothing", (t) => {
    for (const seed of range(1, 8)) play(t, 1, seed, ["4", "abc", "0", "2.5", ""]);
  }),
]);
