// expect: Printing only shows a value
// cause: The answer is printed, but not returned. Printing shows it to the player; only return hands it back to the code that called the function.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): void {
  console.log(won ? maxGuesses + 1 - guessesMade : 0);
}
