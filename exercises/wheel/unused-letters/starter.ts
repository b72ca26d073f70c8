const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Write unusedLetters here.

/** Tests unusedLetters. */
function main(): void {
  const usedLetters = makeUsedLetters();
  markUsed(usedLetters, "C");
  // C is now used. Mark other letters in the same way, and add your tests.
}

main();
