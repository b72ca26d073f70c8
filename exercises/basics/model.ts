/** The rules of Dragon Doors. */
import { type Game, range, type Test, test } from "stepwise/checks";

export const RULES = {
  find: "A safe door gives 1 to 6 coins, at random",
  dragon: "The dragon is behind a random door in each room",
  wakes: "The dragon's door ends the game, with no escape",
  rooms: "There are three rooms, and then the player escapes",
  total: "The total is the sum of the coins",
  refuse: "An answer that is no door costs nothing",
};

const ROOMS = 3;
const DOORS = [1, 2, 3];
const REFUSALS = {
  rule: "refuse",
  answers: ["4", "abc", "0", "2.5", ""],
  never: ["you find"],
  why: "An answer that is not 1, 2 or 3 is asked again, and costs nothing.",
} as const;

export function dragonDoors(game: Game<keyof typeof RULES>): never {
  let total = 0;
  for (let room = 1; room <= ROOMS; room++) {
    if (room > 1) game.never("rooms", ["you escape"], `That was only room ${room - 1}.`);
    game.refuse(REFUSALS);
    const door = game.ask("rooms", DOORS, `There are ${ROOMS} rooms.`);
    if (door === game.draw("dragon", DOORS, "the dragon's door")) {
      game.say("wakes", "dragon wakes", ["you find #"]);
      game.never("wakes", ["you escape"], "The dragon is awake.");
      game.sayValue("total", "total is #", total);
      game.end("wakes", "The dragon is awake.");
    }
    const coins = game.draw("find", range(1, 6), "the number of coins");
    game.say("find", "you find", ["dragon wakes"]);
    game.sayValue("find", "you find #", coins);
    total += coins;
  }
  game.say("rooms", "you escape");
  game.sayValue("total", "total is #", total);
  game.end("rooms", "That was the last room.");
}

const [GAMES, MARGIN] = [1500, 100];

/** A program may hide the dragon behind a door, or roll the player's luck. Either way, one pick in three meets it. */
export const oneDoorInThree: Test = test("One door in three hides the dragon", (t) => {
  const wakes = (door: number, seed: number): boolean =>
    t.play(
      function* () {
        return (yield String(door)).says("dragon wakes");
      },
      { chance: { seed } },
    );
  if (range(1, 30).every((seed) => DOORS.filter((door) => wakes(door, seed)).length === 1)) return;
  const count = range(1, GAMES).filter((seed) => wakes(1 + (seed % 3), seed)).length;
  if (Math.abs(count - GAMES / 3) > MARGIN)
    t.fail(
      `The first door picked woke the dragon in ${count} of ${GAMES} games. It should be about one in three.`,
    );
});
