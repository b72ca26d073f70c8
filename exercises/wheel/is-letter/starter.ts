// Write isALetter here.

/** Tests isALetter. */
function main(): void {
  // Write your tests here.
}

main();
