// expect: getTurnLabel(6, 7) should return "Guess 7 of 7.", but it returned "Guess 7 of 10."
// cause: The limit is always 10. Use the one that the function is given.
/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return `Guess ${guessesMade + 1} of 10.`;
}
