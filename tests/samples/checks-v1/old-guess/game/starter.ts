const MAX_GUESSES = 7;

/** Plays one game of Guess the Number. */
function main(): void {
  // 0. Set up the variables.

  // 1. Pick the secret.

  // 2. Take guesses until one is right or none is left.

    // 2.1 Read a guess.

    // 2.2 Count it.

    // 2.3 Record it.

    // 2.4 Say high or low.

  // 3. List the guesses.

  // 4. Give a score.
}

main();
