// expect: should have asked again, but it returned 101
// cause: Numbers above 100 get through. Test the top of the range as well as the bottom.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
