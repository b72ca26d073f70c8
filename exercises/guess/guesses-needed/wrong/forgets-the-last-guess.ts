// expect: guessesNeeded(1) should return 1, but it returned 0
// cause: The count stops when one number is left, but the player still has to guess that one.
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 0;
  while (left > 1) {
    guessesMade = guessesMade + 1;
    left = Math.floor(left / 2);
  }
  return guessesMade;
}
