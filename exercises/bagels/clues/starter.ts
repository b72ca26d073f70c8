/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  // 2.2.2 Give the clues.
  return "";
}

// Test calls.
console.log(getClues("546", "456"), "should be Fermi Pico Pico");
console.log(getClues("123", "456"), "should be Bagels");
