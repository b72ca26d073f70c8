const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Write letterIndex here.

/** Tests letterIndex. */
function main(): void {
  // Write your tests here.
}

main();
