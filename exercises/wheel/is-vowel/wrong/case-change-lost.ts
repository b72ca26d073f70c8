// expect: isAVowel("a") should return true
// cause: toUpperCase returns a new string and leaves the old one alone. Keep what it returns.
function isAVowel(letter: string): boolean {
  letter.toUpperCase();
  return "AEIOU".includes(letter);
}
