// expect: sortClues("Pico Fermi Pico") should return "Fermi Pico Pico", but it returned "Pico Fermi Pico"
// cause: Reversing the clues does not put them in alphabetical order. Use sort.
/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split(" ");
  clues.reverse();
  return clues.join(" ");
}
