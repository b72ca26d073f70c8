// expect: getScore(true, 1, 7) should return 7, but it returned 1
// cause: The score is the number of guesses made, so slower wins earn more. It should go down as the guesses go up.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return won ? guessesMade : 0;
}
