import { defineChecks, type Moves, type Tester, test } from "stepwise/checks";
import { PUZZLES, VOWEL_PRICE, WEDGES } from "../show.ts";
import { Contestant, findPuzzle } from "./contestant.ts";

/** Plays several games with one strategy, and gives each game's player as they ended. */
function playGames(t: Tester, count: number, strategy: (player: Contestant) => Moves): Contestant[] {
  return t.chances(count).map((chance) => {
    const puzzle = findPuzzle(t, chance);
    return t.play(
      function* (opening) {
        const player = new Contestant(puzzle, opening);
        yield* strategy(player);
        return player;
      },
      { chance },
    );
  });
}

/**
 * Calls all but one of the puzzle's consonants, since the task does not say what a full board does. With `shops`,
 * it buys vowels after each until one is refused.
 */
function* earn(player: Contestant, shops = false): Moves {
  for (const letter of player.consonants(true).slice(1)) {
    yield* player.call(letter);
    while (shops && player.total >= VOWEL_PRICE && player.vowels.length > 0) yield* player.buy();
    if (shops) yield* player.buy();
  }
}

export default defineChecks(
  [
    test("Any of the puzzles can come up, hidden, and the player can quit", (t) => {
      playGames(t, 5, (player) => player.quit());
      t.expectAll(PUZZLES, (chance) => [findPuzzle(t, chance)], {
        rule: "Pick the puzzle at random.",
        leastTries: 10,
        mostTries: 200,
      });
    }),
    test("A spin pays for each time the consonant appears, or goes bankrupt", (t) => {
      const games = playGames(t, 14, function* (player) {
        yield* earn(player);
        yield* player.quit();
      });
      if (games.every(({ spins }) => new Set(spins).size === 1))
        t.fail("Every spin of a game landed on the same wedge. Spin afresh each time.");
      const missing = WEDGES.find((wedge) => !games.some(({ spins }) => spins.includes(wedge)));
      if (missing !== undefined) t.fail(`In ${games.length} games, the wheel never stopped on ${missing}.`);
    }),
    test("A vowel costs $200, and is sold only when it can be", (t) => {
      playGames(t, 12, function* (player) {
        yield* player.buy();
        yield* earn(player, true);
      });
    }),
    test("Solving the puzzle wins the total, even on the last chance", (t) => {
      playGames(t, 2, (player) => player.guess(player.puzzle));
      playGames(t, 5, function* (player) {
        const { puzzle } = player;
        yield* earn(player);
        for (const wrong of ["BANANA", puzzle.slice(0, -1), `${puzzle}S`, `X${puzzle.slice(1)}`])
          yield* player.guess(wrong);
        yield* player.guess(puzzle[0] + puzzle.slice(1).toLowerCase());
      });
    }),
    test("The fifth miss ends the game", (t) => {
      for (const guessesAt of [0, 1]) {
        playGames(t, 3, function* (player) {
          yield* earn(player);
          for (const letter of player.consonants(false).slice(0, player.chances)) {
            yield* player.chances % 2 === guessesAt ? player.guess("BANANA") : player.call(letter);
          }
        });
      }
      // A chance that is lost stays lost, whatever is won or bought afterwards.
      playGames(t, 3, function* (player) {
        yield* player.guess("BANANA");
        yield* player.call("Z");
        yield* earn(player, true);
        while (player.chances > 0) yield* player.guess("BANANA");
      });
    }),
    test("A refused answer costs nothing", (t) => {
      playGames(t, 3, function* (player) {
        player.clumsy = true;
        yield* earn(player, true);
        yield* player.guess(player.puzzle.toLowerCase());
      });
    }),
  ],
  { warmUp: { answers: ["2", "2"] } },
);
