// expect: sortClues("Pico Fermi") should return "Fermi Pico", but it returned ["Fermi", "Pico"]
// cause: The array is returned. Join it into one string first.
/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split(" ");
  clues.sort();
  return clues;
}
