/** Says whether one character is a letter from A to Z, in either case. */
function isALetter(character: string): boolean {
  // 2.2 Is it a letter?
  return false;
}

/** Tests isALetter. */
function main(): void {
  console.log("q should be true:", isALetter("q"));
  // Add tests at both ends of the alphabet, and some that should be false.
}

main();
