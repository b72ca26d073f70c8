// expect: After the answer "a", getAVowel should return "A"
// cause: The vowel is returned as it was typed. Change it to upper case.
function getAVowel(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a vowel:");
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (!isALetter(letter)) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (!isAVowel(letter)) {
      console.log(`${letter} isn't a vowel.`);
    } else if (usedLetters[letterIndex(letter)]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      markUsed(usedLetters, letter);
      return letter;
    }
  }
}
