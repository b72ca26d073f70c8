const VOWELS = "AEIOU";

/** Says whether at least one vowel is still unused. */
function hasVowelsLeft(usedLetters: boolean[]): boolean {
  // 4.2 Are any vowels left?
  return false;
}

/** Tests hasVowelsLeft. */
function main(): void {
  const usedLetters = makeUsedLetters();
  console.log("Should be true:", hasVowelsLeft(usedLetters));
  // Mark the vowels one by one, and test after each.
}

main();
