// expect: guessesNeeded(1) should return 1, but it returned 2
// cause: One guess too many is counted. Start the count at 0, before any guess is made.
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 1;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = Math.floor(left / 2);
  }
  return guessesMade;
}
