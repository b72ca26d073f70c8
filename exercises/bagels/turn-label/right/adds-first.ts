/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  guessesMade += 1;
  return `Guess ${guessesMade} of ${maxGuesses}.`;
}
