// expect: getScore(true, 1, 7) should return 7, but it returned 6
// cause: Every win scores one point too few. A win on the last guess must still earn 1.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return won ? maxGuesses - guessesMade : 0;
}
