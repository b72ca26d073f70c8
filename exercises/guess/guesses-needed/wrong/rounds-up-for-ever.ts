// expect: This loop never seems to end
// cause: Half of 1, rounded up, is 1 again, so the loop never ends. Round down: the guess itself is ruled out too.
function guessesNeeded(count: number): number {
  let left = count;
  let guessesMade = 0;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = Math.ceil(left / 2);
  }
  return guessesMade;
}
