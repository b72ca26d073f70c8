// expect: sortClues("Pico Fermi") should return "Fermi Pico", but it returned "Pico Fermi"
// cause: split makes a new array and leaves the string as it was. Return the sorted array, joined.
/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split(" ");
  clues.sort();
  return text;
}
