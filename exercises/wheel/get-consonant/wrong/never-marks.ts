// expect: should set usedLetters[1], the entry for B, to true
// cause: The letter is returned, but its flag is never set.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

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
      return letter;
    }
  }
}
