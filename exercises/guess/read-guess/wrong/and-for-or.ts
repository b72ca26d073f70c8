// expect: should have asked again, but it returned 101
// cause: No answer is ever refused. The reasons to refuse need || between them, because any one is enough; with && all must be true at once.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) && guess < LOWEST && guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
