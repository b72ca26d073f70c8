// expect: After an empty answer, getAVowel should say "isn't a single letter"
// cause: An empty answer has length 0, which is not more than 1. Test for a length that is not 1.
function getAVowel(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a vowel:").toUpperCase();
    if (letter.length > 1) {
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
