const WORDS = [
  "APPLE",
  "BREAD",
  "CHAIR",
  "CLOUD",
  "GRAPE",
  "HORSE",
  "LEMON",
  "RIVER",
  "SHEEP",
  "TRAIN",
];
const MAX_GUESSES = 6;

/**
 * Gives a random word from WORDS.
 * @example pickWord() gives "GRAPE"
 */
function pickWord(): string {
  // To do.
  return "GRAPE";
}

/**
 * Asks until the answer is five letters, and returns it in capitals.
 * @example readGuess() gives "BREAD" when the player types "cat", "bread"
 */
function readGuess(): string {
  // To do.
  return "BREAD";
}

/**
 * Gives the clue for a guess.
 * @example getClue("BREAD", "GRAPE") gives "_ R ? ? _"
 */
function getClue(guess: string, secret: string): string {
  // To do.
  return "_ _ _ _ _";
}

/** The player has six guesses to find a secret word, with a clue after each. */
function main(): void {
  // 1. Pick the secret. (rule 1)
  const secret = pickWord();
  // 2. Take up to six guesses.
  for (let left = MAX_GUESSES; left > 0; left--) {
    // 2.1 Say how many are left. (rule 2)
    console.log(`${left} guesses left.`);
    // 2.2 Read a guess. (rule 3)
    const guess = readGuess();
    // 2.3 Stop if it is right. (rule 7)
    if (guess === secret) {
      console.log("You got it!");
      break;
    }
    // 2.4 Show its clue. (rules 4, 5 and 6)
    console.log(getClue(guess, secret));
  }
  // 3. Tell the secret. (rule 8)
  console.log(`The word was ${secret}.`);
}

main();
