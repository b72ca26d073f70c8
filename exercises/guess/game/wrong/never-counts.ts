// expect: That was guess 7, the last one
// cause: The guesses are never counted, so they never run out. Add 1 to the count for each guess.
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
