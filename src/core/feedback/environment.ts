/** How a learner's program is type-checked, here and in their own editor, as a `tsconfig.json` gives it. */
export const COMPILER_OPTIONS = {
  strict: true,
  target: "ES2023",
  lib: ["ES2023"],
  types: [],
  module: "ESNext",
  // As a module, each file may export and have its own `main`, and its names shadow the helpers instead of clashing.
  moduleDetection: "force",
  noEmit: true,
};

/** All that a program has beyond the language itself. Learners read these comments in the editor. */
export const GLOBALS = `
/** The console is where your program shows its text. Print to it with \`console.log\`. */
declare const console: {
  /**
   * Prints one line. Give it several values and it puts a space between them.
   * @param values What to print: text, numbers or anything else.
   */
  log(...values: unknown[]): void;
  /** Prints one line, just as \`console.log\` does. */
  info(...values: unknown[]): void;
  /** Prints a warning. Here it looks the same as a line from \`console.log\`. */
  warn(...values: unknown[]): void;
  /** Prints an error message, just as \`console.log\` does. It does not stop the program. */
  error(...values: unknown[]): void;
  /** Prints one line, just as \`console.log\` does. */
  debug(...values: unknown[]): void;
  /** Prints an array or an object as a table, with a row for each item. */
  table(data: unknown): void;
  /** Empties the screen in a terminal. Here it does nothing, so you can still read all that was printed. */
  clear(): void;
};

/**
 * Asks a question, waits for the player to type a line, and returns that line.
 * The answer is always text. To get a number, use \`Number(answer)\`.
 * @param message The question to show.
 */
declare function prompt(message?: string): string;
`;
