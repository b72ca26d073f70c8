// expect: should set one flag and keep the rest. Afterwards usedLetters[0], the flag for A, is
// cause: The vowel is returned, but its flag is never set.
function getAVowel(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a vowel:").toUpperCase();
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (!isALetter(letter)) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (!isAVowel(letter)) {
      console.log(`${letter} isn't a vowel.`);
    } else if (usedLetters[letterIndex(letter)]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      return letter;
    }
  }
}
