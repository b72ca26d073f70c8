// expect: isAVowel(" ") should return false
// cause: Whatever is not a consonant is called a vowel, even a digit or a mark.
function isAVowel(letter: string): boolean {
  return !"BCDFGHJKLMNPQRSTVWXYZ".includes(letter.toUpperCase());
}
