// expect: With A, N used, "GRAND PIANO" should become "__AN_ __AN_"
// cause: The flag is looked up by the place in the phrase. It needs the letter's place in the alphabet.
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  let board = "";
  for (const character of phrase) {
    if (character === " " || usedLetters[board.length]) {
      board += character;
    } else {
      board += "_";
    }
  }
  return board;
}
