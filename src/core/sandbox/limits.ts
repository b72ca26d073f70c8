import type { Problem } from "./types.ts";

/** Work is counted in fuel: about one unit for each QuickJS instruction, or iteration of a loop in a built-in. */
export const LIMITS = {
  /** Between one answer and the next, or for one call. */
  fuelPerTurn: 25_000_000,
  /** For a file's top level, when it is run only so that one of its functions can be called. */
  fuelToReach: 3_000_000,
  /** Of all of an exercise's text files together, and of those that a test gives to one run. */
  fileCharacters: 200_000,
  memoryBytes: 64 * 1024 * 1024,
  /** Room for `callDepth` calls. A worker in Chromium overflows its own stack at 815. */
  stackBytes: 96 * 1024,
  /** Of functions that call each other directly. Messages name it, and `stackBytes` enforces it. */
  callDepth: 600,
  outputCharacters: 200_000,
  outputLines: 5_000,
  turns: 1_000,
  sourceCharacters: 100_000,
  /** The compiler reads some code more than once, and copies some. See `compilerWork.ts`. */
  charactersCompiled: 1_000_000,
  charactersQuoted: 100_000_000,
  /** Of a call's result and arguments together, as JSON. */
  resultCharacters: 2_000_000,
  nesting: 100,
  /**
   * Levels of the syntax tree, which `a + b + c + …` deepens with no bracket. Past this, some browsers overflow
   * their stack.
   */
  syntaxDepth: 320,
} as const;

/** Whether a stopped program might finish if it were allowed more work. */
export const mayBeSlow = ({ kind, neverEnds }: Problem): boolean => kind === "endless" && !neverEnds;

/** The most loops in a file whose iterations are counted, so that an endless one can be named. */
export const COUNTED_LOOPS = 1023;

/** Whether the host's own stack overflowed. Firefox has its own words for that, and so has acorn. */
export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /call stack|too much recursion|^Not enough stack space/i.test(error.message)
  );
}
