// expect: guessesNeeded(100) should return 7, but it returned 50
// cause: The numbers are halved only once. Every guess halves what is left, so keep halving and count how many times you do.
function guessesNeeded(count: number): number {
  return Math.ceil(count / 2);
}
