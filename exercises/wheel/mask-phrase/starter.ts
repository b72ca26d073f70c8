/** Gives the phrase with each unused letter hidden. */
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  // 3.2 Hide the letters that are not used yet.
  return "";
}

/** Tests maskPhrase. */
function main(): void {
  const usedLetters = makeUsedLetters();
  console.log("Should be _____ _____:", maskPhrase("GRAND PIANO", usedLetters));
  // Mark a letter or two with markUsed, and test again.
}

main();
