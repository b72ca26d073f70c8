// expect: sortClues("Pico Fermi") should return "Fermi Pico", but it returned "  F P c e i i m o r"
// cause: Splitting at an empty string gives single letters. Split at a space to get words.
/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split("");
  clues.sort();
  return clues.join(" ");
}
