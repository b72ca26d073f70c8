// expect: With A, E, I, O used, hasVowelsLeft should return true
// cause: U is missing from the vowels.
const VOWELS = "AEIO";

function hasVowelsLeft(usedLetters: boolean[]): boolean {
  for (const vowel of VOWELS) {
    if (!usedLetters[letterIndex(vowel)]) {
      return true;
    }
  }
  return false;
}
