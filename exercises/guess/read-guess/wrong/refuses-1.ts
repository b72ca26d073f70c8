// expect: should return 1, but it asked another question
// cause: 1 is refused, but it is allowed. Refuse only numbers that are less than 1.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess <= LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
