// expect: isAVowel("e") should return true
// cause: The loop returns on its first turn, so only A is tried.
function isAVowel(letter: string): boolean {
  for (const vowel of "AEIOU") {
    return vowel === letter.toUpperCase();
  }
  return false;
}
