/** Returns the label for the next guess. */
function getTurnLabel(guessesMade: number, maxGuesses: number): string {
  return "Guess " + guessesMade + 1 + "of" + maxGuesses + ".";
}

// Test call.
console.log(getTurnLabel(2, 10), "should be Guess 3 of 10.");
