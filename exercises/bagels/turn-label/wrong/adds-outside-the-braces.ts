// expect: getTurnLabel(0, 10) should return "Guess 1 of 10.", but it returned "Guess 0 + 1 of 10."
// cause: Only what is inside the braces is worked out. Move the + 1 inside them.
/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return `Guess ${guessesMade} + 1 of ${maxGuesses}.`;
}
