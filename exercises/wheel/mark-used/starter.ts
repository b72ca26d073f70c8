// Write markUsed here.

/** Tests markUsed. */
function main(): void {
  const usedLetters = makeUsedLetters();
  // Call your function, and then print some of the flags.
}

main();
