// expect: should have asked again, but it returned 0
// cause: 0 gets through, and so does an empty answer, which Number turns into 0. The lowest guess is 1.
const LOWEST = 0;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
