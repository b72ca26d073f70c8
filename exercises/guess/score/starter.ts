/** Returns the points for a game: more for fewer guesses, 0 for a loss. */
function getScore(
  won: boolean,
  guessesMade: number,
  maxGuesses: number,
): number {
  // 4. Give a score.
  return 0;
}

// Test calls: add one for each of your other examples.
console.log(getScore(true, 1, 7), "should be 7");
