type Game = { puzzle: string; used: boolean[]; total: number; chances: number; over: boolean };

/**
 * Makes a game that has not begun.
 * @example newGame("HOT AIR").chances === 5
 */
const newGame = (puzzle: string): Game => ({
  puzzle,
  used: makeUsedLetters(),
  total: 0,
  chances: 5,
  over: false,
});

/**
 * Gives the lines that start a round.
 * @example
 * status("HI", makeUsedLetters(), 0) → ["__",
 *   "Your total is $0."]
 */
const status = (puzzle: string, used: boolean[], total: number): string[] => [];

/** Spins the wheel. */
const spin = (game: Game): void => {
  // To do.
};

/** Sells a vowel. */
const vowel = (game: Game): void => console.log("To do: vowel");

/** Takes a guess at the phrase. */
const guess = (game: Game): void => console.log("TODO guess");

/** Ends the game. */
const quit = (game: Game): void => {
  game.over = true;
};

/** Plays Spin the Wheel. */
const main = (): void => {
  // Step 1: [Rule 1] Make the game
  const game = newGame(choosePuzzle());
  // Step 2: [Rule 8] Repeat until it is over
  while (!game.over && game.chances > 0) {
    // Step 2.1: [Rule 2] Show it
    console.log(status(game.puzzle, game.used, game.total).join("\n"));
    // Step 2.2: [Rule 3] Do what the player chooses
    // Step 2.2.1: [Rules 4 & 5] Spin
    // Step 2.2.2: [Rule 6] Vowel
    // Step 2.2.3: [Rule 7] Guess
    [spin, vowel, guess, quit][getMenuOption() - 1](game);
  }
  // Step 3: [Rule 9] Show the result
  console.log(game.puzzle, game.total);
};

main();
