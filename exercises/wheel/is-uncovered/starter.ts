// Write isUncovered here.

/** Tests isUncovered. */
function main(): void {
  const usedLetters = makeUsedLetters();
  markUsed(usedLetters, "T");
  // T is now used. Mark other letters in the same way, and add your tests.
}

main();
