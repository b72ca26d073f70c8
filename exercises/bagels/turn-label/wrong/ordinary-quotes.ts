// expect: getTurnLabel(0, 10) should return "Guess 1 of 10.", but it returned "Guess ${guessesMade + 1} of
// cause: Between ordinary quotes, a dollar sign and braces are only text. Use backticks.
/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return "Guess ${guessesMade + 1} of ${maxGuesses}.";
}
