/** Returns the secrets that would have given these clues for this guess. */
function keepFitting(
  secrets: string[],
  guess: string,
  clues: string,
): string[] {
  // Your steps go here.
  return [];
}

// Test call.
const some = ["123", "145", "456", "671"];
console.log(keepFitting(some, "189", "Fermi"), "should be", ["123", "145"]);
