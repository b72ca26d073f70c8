// expect: With A, E, I, O, U used, hasVowelsLeft should return false
// cause: An unused consonant is taken for a vowel. Look only at the five vowels.
// when: _.includes(false)
// unless: _[_]
function hasVowelsLeft(usedLetters: boolean[]): boolean {
  return usedLetters.includes(false);
}
