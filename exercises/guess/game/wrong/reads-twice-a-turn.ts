// expect: asked a question without replying
// cause: Every call to readGuess asks a new question. Call it once for each guess, and keep the result in a variable.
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
    guesses.push(readGuess());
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
