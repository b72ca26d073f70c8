// expect: guessesNeeded(1) should return 1, but it returned 1075
// cause: Halving without rounding gives 0.5, then 0.25, and takes over a thousand turns to reach 0. Round down each time.
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 0;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = left / 2;
  }
  return guessesMade;
}
