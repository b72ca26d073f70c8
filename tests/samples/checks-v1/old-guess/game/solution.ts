const MAX_GUESSES = 7;

/** Plays one game of Guess the Number. */
function main(): void {
  // 0. Set up the variables.
  let won = false;
  let guessesMade = 0;
  const guesses: number[] = [];

  // 1. Pick the secret.
  const secret = chooseSecretNumber();
  console.log("I am thinking of a number from 1 to 100.");
  console.log(`You have ${MAX_GUESSES} tries to find it.`);

  // 2. Take guesses until one is right or none is left.
  while (!won && guessesMade < MAX_GUESSES) {
    const guess = readGuess();
    guessesMade = guessesMade + 1;
    guesses.push(guess);
    console.log(getHint(guess, secret));
    won = guess === secret;
  }

  // 3. List the guesses.
  console.log(`Your guesses: ${guesses.join(", ")}`);
  if (!won) {
    console.log(`The number was ${secret}.`);
  }

  // 4. Give a score.
  console.log(`Your score is ${getScore(won, guessesMade, MAX_GUESSES)}.`);
}

main();
