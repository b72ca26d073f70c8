// expect: should return false for "HOT"
// cause: One used letter is not enough to answer true. Look for a letter that is not used, and answer true only after the loop.
function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  for (const character of phrase) {
    if (usedLetters[letterIndex(character)]) {
      return true;
    }
  }
  return false;
}
