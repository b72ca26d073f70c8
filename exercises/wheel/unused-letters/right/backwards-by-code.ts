function unusedLetters(usedLetters: boolean[]): string {
  let letters = "";
  for (let index = 25; index >= 0; index--) {
    if (usedLetters[index]) {
      continue;
    }
    letters = String.fromCharCode(65 + index) + letters;
  }
  return letters;
}
