// expect: After the answer "a", getAConsonant should say "is a vowel"
// cause: The flag is tested before the vowel, so a used vowel gets the wrong reason.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function getAConsonant(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a consonant:").toUpperCase();
    const index = ALPHABET.indexOf(letter);
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (index < 0) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (isAVowel(letter) && !usedLetters[index]) {
      console.log(`${letter} is a vowel.`);
    } else if (usedLetters[index]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      usedLetters[index] = true;
      return letter;
    }
  }
}
