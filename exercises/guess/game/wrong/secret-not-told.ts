// expect: should say "number was
// cause: A player who loses is never told the secret. Print "number was" and the secret after a loss.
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

  console.log(`Your score is ${getScore(won, guessesMade, MAX_GUESSES)}.`);
}

main();
