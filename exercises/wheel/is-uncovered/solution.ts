/** Says whether every letter of the phrase is used. */
function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  for (const character of phrase) {
    if (character !== " " && !usedLetters[letterIndex(character)]) {
      return false;
    }
  }
  return true;
}
