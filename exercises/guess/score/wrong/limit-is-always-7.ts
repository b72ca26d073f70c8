// expect: getScore(true, 3, 10) should return 8, but it returned 5
// cause: The calculation works only for a limit of 7. Use the limit that the function is given.
// when: 8 - _
// when: 7 - _
// when: 7 + 1 - _
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return won ? 8 - guessesMade : 0;
}
