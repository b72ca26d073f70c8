/** Returns the clue for each digit that earns one, from left to right. */
function listClues(guess: string, secretNum: string): string[] {
  const clues: string[] = [];
  // Your loop goes here.
  return clues;
}

// Test call.
console.log(listClues("469", "456"), "should be", ["Fermi", "Pico"]);
