function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
    if (phrase.includes(letter) && !usedLetters[letterIndex(letter)]) {
      return false;
    }
  }
  return true;
}
