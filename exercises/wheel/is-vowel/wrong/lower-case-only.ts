// expect: isAVowel("A") should return true
// cause: Capital vowels are missed. Change the case before you compare.
// when: "aeiou"
// when: "a"
// unless: _.toLowerCase
// unless: _.toUpperCase
// unless: "A"
// unless: "AEIOU"
function isAVowel(letter: string): boolean {
  return "aeiou".includes(letter);
}
