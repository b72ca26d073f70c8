/** The rules that the flat game and the finished game share. */
import { type Chance, range, type Test, type Tester, type Turn, test } from "stepwise/checks";
import { findSecret, guessAll, misses, secretRange } from "./player.ts";

export const MAX_GUESSES = 7;

export interface Game {
  secret: number;
  guesses: number[];
}

const wonOn =
  (turn: number) =>
  (secret: number): number[] => [...misses(secret, turn - 1), secret];
const WINS = range(1, MAX_GUESSES).map(wonOn);
const LOSSES = [
  (secret: number): number[] => misses(secret, MAX_GUESSES),
  (secret: number): number[] => misses(secret, MAX_GUESSES).reverse(),
  (secret: number): number[] => [0, 0, 1, 0, 2, 2, 2].flatMap((index) => misses(secret, 3)[index] ?? []),
];
const REPEAT_THEN_WIN = (secret: number): number[] => [...misses(secret, 2), ...misses(secret, 1), secret];
const EVERY_ENDING = [...WINS, ...LOSSES, REPEAT_THEN_WIN];

function toldEarly(turn: Turn, secret: number): never {
  return turn.should(
    "keep the secret",
    `said "number was ${secret}"`,
    "Say that after the loop, when the game is over.",
  );
}

/** Once could be chance, as in "your number was 5 too high", so it takes two different guesses. */
function secretKeeper(secret: number): (turn: Turn, guess: number) => void {
  const toldAfter = new Set<number>();
  return (turn, guess) => {
    if (turn.says(`number was ${secret}`)) toldAfter.add(guess);
    if (toldAfter.size > 1) toldEarly(turn, secret);
  };
}

/** Or it takes the same point of every game: `games` holds the turns of each that came before a guess. */
function expectNeverTold(games: readonly { secret: number; turns: readonly Turn[] }[]): void {
  const [first] = games;
  for (const [made, turn] of first?.turns.entries() ?? []) {
    const isTold = games.every(({ secret, turns }) => turns[made]?.whole.says(`number was ${secret}`));
    if (first && isTold && games.some(({ secret }) => secret !== first.secret)) toldEarly(turn, first.secret);
  }
}

/** Plays each way of guessing against a few secrets, and looks at how each game ends. */
function playAll(
  t: Tester,
  ways: ((secret: number) => number[])[],
  judge: (last: Turn, game: Game) => void,
): void {
  const play = (chance: Chance, game: Game): Turn[] =>
    t.play(
      function* (opening) {
        const [turns, keepSecret] = [[opening], secretKeeper(game.secret)];
        const last = yield* guessAll(opening, game.guesses, game.secret, (turn, guess) => {
          turns.push(turn);
          keepSecret(turn, guess);
        });
        judge(last, game);
        return turns;
      },
      { chance },
    );
  const games = t.chances(22).map((chance, index) => {
    const secret = findSecret(t, chance);
    return { secret, turns: play(chance, { secret, guesses: ways[index % ways.length]?.(secret) ?? [] }) };
  });
  expectNeverTold(games);
}

export function expectEnding(last: Turn, { secret, guesses }: Game): void {
  const repeats = new Set(guesses).size < guesses.length ? " A repeated guess counts too." : "";
  last.expectEnd(
    guesses.includes(secret)
      ? "That guess was right."
      : `That was guess ${MAX_GUESSES}, the last one.${repeats}`,
  );
}

export function expectList(last: Turn, game: Game, why = ""): void {
  expectEnding(last, game);
  last.expect("your guesses");
  if (last.lists("your guesses", game.guesses)) return;
  last.should(`list exactly these guesses, in this order: ${game.guesses.join(", ")}`, undefined, why);
}

export function expectScore(last: Turn, game: Game, why = ""): void {
  const { secret, guesses } = game;
  expectEnding(last, game);
  if (!guesses.includes(secret)) last.expectOneValue("score is #", 0, "A loss scores 0.");
  else
    last.expectOneValue(
      "score is #",
      MAX_GUESSES + 1 - guesses.length,
      `That was a win on guess ${guesses.length}. ${why}`.trim(),
    );
}

export const gameRules: Test[] = [
  test("Every guess gets a true hint, and the right one ends the game", (t) =>
    playAll(t, WINS, expectEnding)),
  test("Seven misses end the game and show the secret", (t) => {
    playAll(t, LOSSES, (last, game) => {
      expectEnding(last, game);
      last.expectOneValue(
        "number was #",
        game.secret,
        "The player lost, and the hints point to that secret.",
      );
    });
  }),
  test("The guesses are listed in order", (t) => playAll(t, EVERY_ENDING, expectList)),
  test("The score is right", (t) => playAll(t, EVERY_ENDING, expectScore)),
  secretRange,
];
