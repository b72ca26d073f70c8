// expect: should return false for "HOT"
// cause: Each character replaces the answer so far, so only the last one counts.
function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  let uncovered = true;
  for (const character of phrase) {
    uncovered = usedLetters[letterIndex(character)];
  }
  return uncovered;
}
