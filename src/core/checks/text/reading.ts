/**
 * Reading what a program printed is the host's work, which fuel does not see. It is counted too, so that a clock never
 * decides a verdict. `Text` is handed to checks with no context, so the count is kept here.
 */
import { Failure } from "../failure.ts";
import { type Token, tokenise } from "./tokens.ts";

/** A step is one word looked at. */
export const READING = {
  /** For a test, which may run the program thousands of times. */
  steps: 150_000_000,
  /** For an inline case, which runs it once. Its words are kept until all the cases have been played. */
  stepsForACase: 25_000_000,
  wordsInACase: 40_000,
  /** After this many, only the two ends of a very long line are read. */
  stepsInFull: 30_000_000,
  charactersAtEachEnd: 200,
  /** Splitting text into words costs more than looking at them. */
  stepsForACharacter: 8,
} as const;

export const SKIMMED =
  "The program prints very long lines, so some tests read only the start and the end of each one.";
export const TOO_MUCH_TO_READ =
  "The program prints far more than this task needs, so the check had to give up reading it. Look for a very long line, or a loop that prints much too often.";

/** Undefined outside a test, where nothing is counted. */
let allowance: { used: number; most: number } | undefined;

/** Gives the work an allowance of its own, and leaves the caller's as it was. */
export function withAllowance<Result>(work: () => Result, most: number = READING.steps): Result {
  const outer = allowance;
  allowance = { used: 0, most };
  try {
    return work();
  } finally {
    allowance = outer;
  }
}

/** Fails the test once its allowance is used up. Count before looking in a cache, so that no earlier file matters. */
export function countSteps(steps: number): void {
  if (!allowance) return;
  allowance.used += steps;
  if (allowance.used > allowance.most) throw new Failure(TOO_MUCH_TO_READ, {}, { final: true });
}

export function countCharacters({ length }: string): void {
  countSteps(length * READING.stepsForACharacter);
}

/** `tokenise`, counted. One character may stand for several words, and then costs what they would. */
export function readTokens(text: string): Token[] {
  const tokens = tokenise(text);
  const spelt = tokens.reduce((sum, token) => sum + token.gap.length + token.text.length, 0);
  countSteps(Math.max(text.length, spelt) * READING.stepsForACharacter);
  return tokens;
}

export function hasReadMuch(): boolean {
  return (allowance?.used ?? 0) > READING.stepsInFull;
}

/** The text without the middle of any very long line. It is cut between words, so that it says nothing new. */
export function skimmed(text: string): string {
  const end = READING.charactersAtEachEnd;
  const skim = (line: string): string => {
    const [start, finish] = [line.slice(0, end), line.slice(-end)];
    return `${start.slice(0, start.lastIndexOf(" ") + 1)}… …${finish.replace(/^\S+/, "")}`;
  };
  return text
    .split("\n")
    .map((line) => (line.length > 3 * end ? skim(line) : line))
    .join("\n");
}
