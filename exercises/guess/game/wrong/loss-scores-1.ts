// expect: A loss scores 0
// cause: A loss is scored as if it were a win. Test whether the player won first, and give 0 if not.
const MAX_GUESSES = 7;

function main(): void {
  let won = false;
  let guessesMade = 0;
  const guesses: number[] = [];

  const secret = chooseSecretNumber();
  console.log("I am thinking of a number from 1 to 100.");
  console.log(`You have ${MAX_GUESSES} tries to find it.`);

  while (!won && guessesMade < MAX_GUESSES) {
    const guess = readGuess();
    guessesMade = guessesMade + 1;
    guesses.push(guess);
    console.log(getHint(guess, secret));
    won = guess === secret;
  }

  console.log(`Your guesses: ${guesses.join(", ")}`);
  if (!won) {
    console.log(`The number was ${secret}.`);
  }

  console.log(`Your score is ${getScore(true, guessesMade, MAX_GUESSES)}.`);
}

main();
