function readGuess(): number {
  let guess = Number(prompt("Take a guess:"));
  while (!Number.isInteger(guess) || guess < 1 || guess > 100) {
    guess = Number(prompt("Whole numbers from 1 to 100 only, please:"));
  }
  return guess;
}
