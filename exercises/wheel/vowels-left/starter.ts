const VOWELS = "AEIOU";

// Write hasVowelsLeft here.

/** Tests hasVowelsLeft. */
function main(): void {
  const usedLetters = makeUsedLetters();
  // Write your tests here.
}

main();
