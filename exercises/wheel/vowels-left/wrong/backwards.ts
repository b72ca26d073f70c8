// expect: With no letter used, hasVowelsLeft should return true
// cause: A true flag means used. You are looking for one that is not.
const VOWELS = "AEIOU";

function hasVowelsLeft(usedLetters: boolean[]): boolean {
  for (const vowel of VOWELS) {
    if (usedLetters[letterIndex(vowel)]) {
      return true;
    }
  }
  return false;
}
