/** Sets the letter's flag in the array that it is given. */
function markUsed(usedLetters: boolean[], letter: string): void {
  // 2.5 Mark a letter as used.
}

/** Tests markUsed. */
function main(): void {
  const usedLetters = makeUsedLetters();
  markUsed(usedLetters, "c");
  console.log("C should be true:", usedLetters[2]);
  // Add tests: is B still false? Is C still true after another call?
}

main();
