// expect: should have asked again, but it returned NaN
// cause: Only the range is tested. A word becomes NaN, which is neither below 1 nor above 100, so test with Number.isInteger too.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
