const LETTER_COUNT = 26;

/** Makes one flag for each letter, with none used yet. */
function makeUsedLetters(): boolean[] {
  // 2.4 Start with no letter used.
  return [];
}

/** Tests makeUsedLetters. */
function main(): void {
  const usedLetters = makeUsedLetters();
  console.log("The length should be 26:", usedLetters.length);
  // Add tests of the first flag and the last.
}

main();
