/** Asks until it gets an unused vowel, marks it and returns it. */
function getAVowel(usedLetters: boolean[]): string {
  // 4.3 Get an unused vowel.
  return "";
}

/** Tests getAVowel. */
function main(): void {
  const usedLetters = makeUsedLetters();
  console.log("It returned", getAVowel(usedLetters));
  // Call it again with the same array, and try the same vowel.
}

main();
