// expect: With no letter used, "PIANO" should become "_____"
// cause: = throws away what was built so far. Use += to add to it.
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  let board = "";
  for (const character of phrase) {
    if (character === " " || usedLetters[letterIndex(character)]) {
      board += character;
    } else {
      board = "_";
    }
  }
  return board;
}
