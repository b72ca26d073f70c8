// expect: getTurnLabel(0, 10) should return "Guess 1 of 10.", but it returned "Guess ${guessesMade + 1} of
/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return "Guess ${guessesMade + 1} of ${maxGuesses}.";
}
