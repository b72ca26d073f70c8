// expect: guessesNeeded(2) should return 2, but it returned 1
// cause: This is one short for exactly 2, 4, 8, 16 and so on. Two numbers can take two guesses: a wrong one, then the right one.
// when: Math.ceil(Math.log2())
function guessesNeeded(count: number): number {
  return Math.max(1, Math.ceil(Math.log2(count)));
}
