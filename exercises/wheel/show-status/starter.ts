// Write printStatus here.

/** Tests printStatus. */
function main(): void {
  const usedLetters = makeUsedLetters();
  markUsed(usedLetters, "N");
  // N is now used. Call your function here.
}

main();
