// expect: isAVowel("a") should return true
// cause: indexOf gives 0 for the first vowel, so > 0 misses it. Use >= 0.
// when: _.indexOf() > 0
function isAVowel(letter: string): boolean {
  return "AEIOU".indexOf(letter.toUpperCase()) > 0;
}
