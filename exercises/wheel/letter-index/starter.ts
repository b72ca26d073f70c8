const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Gives a letter's place in the alphabet, from 0 for A to 25 for Z. */
function letterIndex(letter: string): number {
  // 2.3 Find a letter's index.
  return -1;
}

/** Tests letterIndex. */
function main(): void {
  console.log("C should be 2:", letterIndex("C"));
  // Add tests: the first letter, the last, and a small one.
}

main();
