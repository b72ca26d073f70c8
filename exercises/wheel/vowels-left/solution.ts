const VOWELS = "AEIOU";

/** Says whether at least one vowel is still unused. */
function hasVowelsLeft(usedLetters: boolean[]): boolean {
  for (const vowel of VOWELS) {
    if (!usedLetters[letterIndex(vowel)]) {
      return true;
    }
  }
  return false;
}
