/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return `Guess ${guessesMade + 1} of ${maxGuesses}.`;
}
