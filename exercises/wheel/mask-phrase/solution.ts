/** Gives the phrase with each unused letter hidden. */
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  let board = "";
  for (const character of phrase) {
    if (character === " " || usedLetters[letterIndex(character)]) {
      board += character;
    } else {
      board += "_";
    }
  }
  return board;
}
