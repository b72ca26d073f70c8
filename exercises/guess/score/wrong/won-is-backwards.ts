// expect: getScore(true, 1, 7) should return 7, but it returned 0
// cause: Wins and losses are swapped. It is the player who has not won who gets 0.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  if (won) {
    return 0;
  }
  return maxGuesses + 1 - guessesMade;
}
