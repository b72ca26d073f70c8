// expect: guessesNeeded(3) should return 2, but it returned 1
// cause: The function returns inside the loop, so it stops after the first guess. Return after the loop has ended.
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 0;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = Math.floor(left / 2);
    return guessesMade;
  }
  return guessesMade;
}
