// expect: the secret is below 1
// cause: The secret runs from 0 to 99, one too low at both ends. It should run from 1 to 100.
const MAX_GUESSES = 7;

function main(): void {
  let won = false;
  let guessesMade = 0;
  const guesses: number[] = [];

  const secret = randomInt(0, 99);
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

  console.log(`Your score is ${getScore(won, guessesMade, MAX_GUESSES)}.`);
}

main();
