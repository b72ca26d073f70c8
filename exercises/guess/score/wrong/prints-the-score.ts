// expect: Printing only shows a value
function getScore(won: boolean, guessesMade: number, maxGuesses: number): void {
  console.log(won ? maxGuesses + 1 - guessesMade : 0);
}
