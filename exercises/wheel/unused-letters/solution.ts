const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Gives the letters that are not used yet, in order. */
function unusedLetters(usedLetters: boolean[]): string {
  let letters = "";
  for (let index = 0; index < ALPHABET.length; index++) {
    if (!usedLetters[index]) {
      letters += ALPHABET[index];
    }
  }
  return letters;
}
