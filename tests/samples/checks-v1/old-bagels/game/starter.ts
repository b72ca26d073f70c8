const NUM_DIGITS = 3;
const MAX_GUESSES = 10;

/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  // Your code from "Ask until it is right" goes here.
  return "";
}

/** Plays one round, with a new secret. */
function playRound(): void {
  // 2.1 Make the secret.

  // 2.2 Take guesses until one is right or none is left.

    // 2.2.1 Read a guess.

    // 2.2.2 Give the clues.

    // 2.2.3 Stop if it is right.

  // 2.3 After a loss, tell the secret.
}

/** Plays Bagels until the player has had enough. */
function main(): void {
  // 1. Explain the clues.

  // 2. Play a round.

  // 3. Ask whether to play again.
}

main();
