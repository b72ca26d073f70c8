// expect: With E, I, O, U used, hasVowelsLeft should return true
// cause: One unused vowel is enough. They need not all be unused.
// when: _.every()
function hasVowelsLeft(usedLetters: boolean[]): boolean {
  return [0, 4, 8, 14, 20].every((index) => !usedLetters[index]);
}
