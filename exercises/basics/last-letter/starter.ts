/** Returns the last letter of a word, as a capital. */
function lastLetter(word: string): string {
  // Find the last letter, and return it as a capital.
  return "";
}

// A test call: this should print N.
console.log(lastLetter("dragon"));
