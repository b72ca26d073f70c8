// expect: should have asked again, but it returned 3. That
// cause: parseInt reads the digits at the start and ignores the rest, so 12abc becomes 12 and 3.5 becomes 3. Number reads the whole answer.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = parseInt(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = parseInt(prompt("Take a guess:"));
  }
  return guess;
}
