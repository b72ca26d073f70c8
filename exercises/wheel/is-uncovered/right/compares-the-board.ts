function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  let shown = "";
  for (const character of phrase) {
    if (character === " " || usedLetters[letterIndex(character)]) {
      shown += character;
    }
  }
  return shown === phrase;
}
