export const LOWEST = 1;
export const HIGHEST = 100;
export const MAX_GUESSES = 7;

/** The numbers that could be the secret, both ends included. */
export interface Range {
  low: number;
  high: number;
}

export interface RangeTurn {
  guess: number;
  hint: "Too low" | "Too high" | "You got it!";
  before: Range;
  after: Range;
}

export interface RangeGame {
  secret: number;
  turns: readonly RangeTurn[];
}

export const WHOLE_RANGE: Range = { low: LOWEST, high: HIGHEST };

export const sizeOf = ({ low, high }: Range): number => high - low + 1;
export const middleOf = ({ low, high }: Range): number => Math.floor((low + high) / 2);
export const holds = ({ low, high }: Range, value: number): boolean => low <= value && value <= high;
export const numbersIn = (range: Range): number[] =>
  Array.from({ length: sizeOf(range) }, (_, offset) => range.low + offset);

export const rangeOf = ({ turns }: RangeGame): Range => turns.at(-1)?.after ?? WHOLE_RANGE;
export const isWon = ({ secret, turns }: RangeGame): boolean => turns.at(-1)?.guess === secret;
export const isOver = (game: RangeGame): boolean => isWon(game) || game.turns.length === MAX_GUESSES;

/** The guess in an answer, or undefined if the game would ask again. */
export function guessIn(answer: string): number | undefined {
  const guess = Number(answer);
  return Number.isInteger(guess) && holds(WHOLE_RANGE, guess) ? guess : undefined;
}

function turnOf(guess: number, secret: number, before: Range): RangeTurn {
  const { low, high } = before;
  if (guess < secret)
    return { guess, hint: "Too low", before, after: { low: Math.max(low, guess + 1), high } };
  if (guess > secret)
    return { guess, hint: "Too high", before, after: { low, high: Math.min(high, guess - 1) } };
  return { guess, hint: "You got it!", before, after: { low: guess, high: guess } };
}

export function withGuess(game: RangeGame, guess: number): RangeGame {
  if (isOver(game)) return game;
  return { ...game, turns: [...game.turns, turnOf(guess, game.secret, rangeOf(game))] };
}
