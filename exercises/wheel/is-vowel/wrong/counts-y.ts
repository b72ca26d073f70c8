// expect: isAVowel("y") should return false
// cause: Y is not a vowel in this game.
const VOWELS = "AEIOUY";

function isAVowel(letter: string): boolean {
  return VOWELS.includes(letter.toUpperCase());
}
