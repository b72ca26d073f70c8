// expect: should
// cause: Every win scores one point too few. A win on the last guess must still earn 1.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return won ? maxGuesses - guessesMade : 0;
}
