// expect: isAVowel(" ") should return false
// cause: The commas and spaces in your string of vowels are found too. Leave them out.
const VOWELS = "A, E, I, O, U";

function isAVowel(letter: string): boolean {
  return VOWELS.includes(letter.toUpperCase());
}
