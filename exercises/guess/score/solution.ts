/** Returns the points for a game: more for fewer guesses, 0 for a loss. */
function getScore(
  won: boolean,
  guessesMade: number,
  maxGuesses: number,
): number {
  if (!won) {
    return 0;
  }
  return maxGuesses + 1 - guessesMade;
}
