function hasVowelsLeft(usedLetters: boolean[]): boolean {
  return !(usedLetters[0] && usedLetters[4] && usedLetters[8] && usedLetters[14] && usedLetters[20]);
}
