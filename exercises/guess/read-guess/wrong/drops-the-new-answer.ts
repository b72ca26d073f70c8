// expect: should return 20, but it asked another question
// cause: It asks again, but the new answer is not stored, so the loop keeps testing the first one.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    Number(prompt("Take a guess:"));
  }
  return guess;
}
