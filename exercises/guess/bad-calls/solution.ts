const MAX_GUESSES = 3;

/** Plays a short game of Guess the Number. */
function main(): void {
  const secret = chooseSecretNumber();
  let won = false;
  let guessesMade = 0;

  while (!won && guessesMade < MAX_GUESSES) {
    guessesMade++;
    const guess = readGuess();
    won = guess === secret;
    console.log(getHint(guess, secret));
  }

  console.log(`The number was ${secret}.`);
  const score = getScore(won, guessesMade, MAX_GUESSES);
  console.log(`Your score is ${score}.`);
}

main();
