import { defineChecks, type Turn } from "stepwise/checks";
import { aspect } from "../../calls.ts";

const GAMES: [made: number, limit: number][] = [
  [0, 10],
  [2, 10],
  [6, 7],
  [9, 10],
  [0, 1],
  [10, 12],
  [24, 30],
  [3, 100],
];

const numbersIn = ({ value, printed }: Turn): string[] => String(value ?? printed).match(/\d+/g) ?? [];

export default defineChecks([
  aspect("The label names the next guess", GAMES, (turn, [made]) => numbersIn(turn)[0] === `${made + 1}`),
  aspect("The label names the limit", GAMES, (turn, [, limit]) => numbersIn(turn).at(-1) === `${limit}`),
  aspect(
    'It returns text in the form "Guess 1 of 10."',
    GAMES,
    ({ value }) => typeof value === "string" && /^Guess \d+ of \d+\.$/.test(value),
  ),
]);
