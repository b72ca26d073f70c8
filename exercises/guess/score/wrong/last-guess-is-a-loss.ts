// expect: getScore(true, 7, 7) should return 1, but it returned 0
// cause: Using every guess is treated as a loss, but the last guess can be right. Only whether the player won should decide that.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  if (!won || guessesMade === maxGuesses) {
    return 0;
  }
  return maxGuesses + 1 - guessesMade;
}
