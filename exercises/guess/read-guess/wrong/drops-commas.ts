// expect: After the answer "3,5", readGuess should have asked again
// cause: Commas are taken out of the answer, so 3,5 turns into 35.
const LOWEST = 1;
const HIGHEST = 100;

/** Asks until the answer is a whole number from 1 to 100, and returns it. */
function readGuess(): number {
  let guess = Number(prompt("Take a guess:").replace(",", ""));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
