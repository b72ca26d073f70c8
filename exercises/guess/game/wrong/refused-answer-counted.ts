// expect: is not counted or listed
// cause: A refused answer uses up a guess. Count an answer only after you know that it is good.
const MAX_GUESSES = 7;

function main(): void {
  let won = false;
  let guessesMade = 0;
  const guesses: number[] = [];

  const secret = chooseSecretNumber();
  console.log("I am thinking of a number from 1 to 100.");
  console.log(`You have ${MAX_GUESSES} tries to find it.`);

  while (!won && guessesMade < MAX_GUESSES) {
    const guess = Number(prompt("Take a guess:"));
    guessesMade = guessesMade + 1;
    if (!Number.isInteger(guess) || guess < 1 || guess > 100) {
      console.log("Please type a whole number from 1 to 100.");
      continue;
    }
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
