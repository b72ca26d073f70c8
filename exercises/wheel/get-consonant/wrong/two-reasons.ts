// expect: After the answer "hello", getAConsonant should say only "isn't a single letter"
// cause: Separate ifs can each print a reason. Use else if, so that only the first does.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function getAConsonant(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a consonant:").toUpperCase();
    const index = ALPHABET.indexOf(letter);
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    }
    if (index < 0) {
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
