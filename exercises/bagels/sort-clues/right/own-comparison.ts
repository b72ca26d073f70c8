/** Returns the same clues, in alphabetical order. */
function sortClues(text: string): string {
  const clues = text.split(" ");
  clues.sort((a, b) => a.localeCompare(b));
  return clues.join(" ");
}
