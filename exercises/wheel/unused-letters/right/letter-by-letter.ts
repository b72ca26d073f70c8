function unusedLetters(usedLetters: boolean[]): string {
  let left = "";
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
    if (usedLetters[letterIndex(letter)] === false) {
      left = left + letter;
    }
  }
  return left;
}
