const SECRET = "X";
const MAX_GUESSES = 5;
const LETTER_COUNT = 26;

/** Plays one game of Guess the Consonant. */
function main(): void {
  // Write your steps here, and then the code for each.
}

main();
