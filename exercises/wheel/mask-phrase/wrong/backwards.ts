// expect: With no letter used, "PIANO" should become "_____"
// cause: The used letters are hidden and the unused ones shown.
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  let board = "";
  for (const character of phrase) {
    if (character === " " || !usedLetters[letterIndex(character)]) {
      board += character;
    } else {
      board += "_";
    }
  }
  return board;
}
