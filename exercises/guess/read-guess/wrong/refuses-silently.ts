// expect: only asked the same question again
// cause: The question comes again with no word of why. Print a message before you ask again.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    guess = Number(prompt("Take a guess:"));
  }
  return guess;
}
