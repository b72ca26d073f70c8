const LETTER_COUNT = 26;

// Write makeUsedLetters here.

/** Tests makeUsedLetters. */
function main(): void {
  // Write your tests here.
}

main();
