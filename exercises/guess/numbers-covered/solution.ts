/** Returns how many numbers this many guesses are enough for. */
function numbersCovered(guesses: number): number {
  let covered = 0;
  for (let n = 1; n <= guesses; n++) {
    covered = covered * 2 + 1;
  }
  return covered;
}
