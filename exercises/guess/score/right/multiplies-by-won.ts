// A loss returns -0, which equals 0.
function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  return -(guessesMade - maxGuesses - 1) * (won ? 1 : -0);
}
