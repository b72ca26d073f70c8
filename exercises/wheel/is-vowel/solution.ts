const VOWELS = "AEIOU";

/** Says whether one character is a vowel, in either case. */
function isAVowel(letter: string): boolean {
  return VOWELS.includes(letter.toUpperCase());
}
