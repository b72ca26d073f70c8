/** Returns the most guesses that halving needs for count numbers. */
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 0;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = Math.floor(left / 2);
  }
  return guessesMade;
}
