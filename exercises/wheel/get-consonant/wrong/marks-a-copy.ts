// expect: should set usedLetters[1], the entry for B, to true
// cause: The flag is set in a copy, so the caller's array never changes.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function getAConsonant(usedLetters: boolean[]): string {
  usedLetters = usedLetters.slice();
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
