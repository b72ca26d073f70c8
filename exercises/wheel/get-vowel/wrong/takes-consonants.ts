// expect: After the answer "A", getAVowel should return "A"
// cause: The vowel test is the wrong way round: here it is consonants that are refused.
function getAVowel(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a vowel:").toUpperCase();
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (!isALetter(letter)) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (isAVowel(letter)) {
      console.log(`${letter} isn't a vowel.`);
    } else if (usedLetters[letterIndex(letter)]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      markUsed(usedLetters, letter);
      return letter;
    }
  }
}
