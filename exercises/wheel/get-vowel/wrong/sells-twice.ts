// expect: After the answer "a", getAVowel should have asked again
// cause: The flag is never looked at, so a vowel can be bought twice.
function getAVowel(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Pick a vowel:").toUpperCase();
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (!isALetter(letter)) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (!isAVowel(letter)) {
      console.log(`${letter} isn't a vowel.`);
    } else if (false) {
      console.log(`You already guessed ${letter}.`);
    } else {
      markUsed(usedLetters, letter);
      return letter;
    }
  }
}
