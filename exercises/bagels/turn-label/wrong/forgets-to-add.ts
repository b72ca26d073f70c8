// expect: getTurnLabel(0, 10) should return "Guess 1 of 10.", but it returned "Guess 0 of 10."
// cause: The label shows the guesses already made. The next guess is one more.
/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return `Guess ${guessesMade} of ${maxGuesses}.`;
}
