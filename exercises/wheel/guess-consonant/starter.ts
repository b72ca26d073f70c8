const SECRET = "X";
const MAX_GUESSES = 5;
const LETTER_COUNT = 26;

/** Plays one game of Guess the Consonant. */
function main(): void {
  // 2.7 Try the letters out in a small game.
  // Set up the variables.

  // Take guesses until one is right or none is left.

  // Say how the game ended.
}

main();
