const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Asks until it gets an unused consonant, marks it and returns it. */
function getAConsonant(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a consonant:").toUpperCase();
    const index = ALPHABET.indexOf(letter);
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (index < 0) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (isAVowel(letter)) {
      console.log(`${letter} is a vowel.`);
    } else if (usedLetters[index]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      usedLetters[index] = true;
      return letter;
    }
  }
}
