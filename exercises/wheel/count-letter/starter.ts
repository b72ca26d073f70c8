/** Counts how often the letter appears in the phrase. */
function countLetter(phrase: string, letter: string): number {
  // To do.
  return 0;
}

/** Tests countLetter. */
function main(): void {
  console.log("Should be 3:", countLetter("HOT AIR BALLOON", "O"));
  // Add tests: the first character, the last, and one that is not there.
}

main();
