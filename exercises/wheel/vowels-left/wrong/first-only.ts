// expect: With A, I, O, U used, hasVowelsLeft should return true
// cause: The loop returns on its first turn, so only A is looked at.
const VOWELS = "AEIOU";

function hasVowelsLeft(usedLetters: boolean[]): boolean {
  for (const vowel of VOWELS) {
    return !usedLetters[letterIndex(vowel)];
  }
  return false;
}
