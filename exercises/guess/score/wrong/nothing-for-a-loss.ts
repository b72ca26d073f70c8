// expect: reached its end without a return
// cause: Nothing is returned for a loss. That is not the same as 0: the function has to return 0 itself.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  if (won) {
    return maxGuesses + 1 - guessesMade;
  }
}
