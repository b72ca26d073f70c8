// Write getAVowel here.

/** Tests getAVowel. */
function main(): void {
  const usedLetters = makeUsedLetters();
  // Call your function twice with this array, and print what it returns.
}

main();
