/** Returns how many numbers this many guesses are enough for. */
function numbersCovered(guesses: number): number {
  let covered = 0;

  return covered;
}

console.log(numbersCovered(4), "should be 15");
