// expect: getScore(false, 7, 7) should return 0, but it returned 1
// cause: A loss is scored as if it were a win. Test whether the player won first, and give 0 if not.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return maxGuesses + 1 - guessesMade;
}
