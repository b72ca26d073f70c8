const VOWEL_PRICE = 200;

// Write sellVowel here.

/** Tests sellVowel. */
function main(): void {
  const usedLetters = makeUsedLetters();
  // Call your function here, and print what it returns.
}

main();
