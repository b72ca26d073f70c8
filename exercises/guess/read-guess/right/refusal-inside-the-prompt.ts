function readGuess(): number {
  let guess = Number(prompt("Your guess?"));
  while (!Number.isInteger(guess) || guess < 1 || guess > 100) {
    guess = Number(prompt("That will not do. Your guess?"));
  }
  return guess;
}
