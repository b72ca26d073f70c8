// expect: sortClues("Pico Fermi") should return "Fermi Pico", but it returned "Fermi,Pico"
// cause: With nothing in its brackets, join puts commas between the items. Give it a space.
/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split(" ");
  clues.sort();
  return clues.join();
}
