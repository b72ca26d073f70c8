const MAX_GUESSES = 3;

/** Plays a short game of Guess the Number. */
function main(): void {
  const secret = chooseSecretNumber();
  let won = false;
  let guessesMade = 0;

  while (!won && guessesMade < MAX_GUESSES) {
    guessesMade++;
    won = readGuess() === secret;
    console.log(getHint(secret, readGuess()));
  }

  console.log(`The number was ${secret}.`);
  const score = getScore(won, MAX_GUESSES, guessesMade);
  console.log(`Your score is ${score}.`);
}

main();
