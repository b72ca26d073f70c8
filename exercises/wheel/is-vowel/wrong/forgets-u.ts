// expect: isAVowel("u") should return true
// cause: U is missing from the vowels.
const VOWELS = "AEIO";

function isAVowel(letter: string): boolean {
  return VOWELS.includes(letter.toUpperCase());
}
