function hasVowelsLeft(usedLetters: boolean[]): boolean {
  return [0, 4, 8, 14, 20].some((index) => !usedLetters[index]);
}
