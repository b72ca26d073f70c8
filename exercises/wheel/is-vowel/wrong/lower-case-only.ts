// expect: isAVowel("A") should return true
// cause: Capital vowels are missed. Change the case before you compare.
function isAVowel(letter: string): boolean {
  return "aeiou".includes(letter);
}
