const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Asks until it gets an unused consonant, marks it and returns it. */
function getAConsonant(usedLetters: boolean[]): string {
  // To do.
  return "";
}

/** Tests getAConsonant. */
function main(): void {
  const usedLetters: boolean[] = new Array(ALPHABET.length).fill(false);
  // Two calls share one array, so you can try the same letter twice.
  console.log("It returned", getAConsonant(usedLetters));
  console.log("It returned", getAConsonant(usedLetters));
}

main();
