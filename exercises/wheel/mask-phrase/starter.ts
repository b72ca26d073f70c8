// Write maskPhrase here.

/** Tests maskPhrase. */
function main(): void {
  const usedLetters = makeUsedLetters();
  markUsed(usedLetters, "N");
  // N is now used. Mark other letters in the same way, and add your tests.
}

main();
