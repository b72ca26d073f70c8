// expect: This loop never seems to end
// cause: The loop complains for ever, because nothing inside it asks for a new answer.
const LOWEST = 1;
const HIGHEST = 100;

function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < LOWEST || guess > HIGHEST) {
    console.log(`Please type a whole number from ${LOWEST} to ${HIGHEST}.`);
  }
  return guess;
}
