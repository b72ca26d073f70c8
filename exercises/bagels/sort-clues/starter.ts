/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  // Split the text into words, sort them, and join them again.
  return "";
}

// Test call.
console.log(sortClues("Pico Fermi Pico"), "should be Fermi Pico Pico");
