// expect: isAVowel("a") should return true
function isAVowel(letter: string): boolean {
  letter.toUpperCase();
  return "AEIOU".includes(letter);
}
