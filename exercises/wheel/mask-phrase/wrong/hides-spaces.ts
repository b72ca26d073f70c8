// expect: With no letter used, "GRAND PIANO" should become "_____ _____"
// cause: A space has no flag, so it is hidden like an unused letter. Test for a space first.
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  let board = "";
  for (const character of phrase) {
    if (usedLetters[letterIndex(character)]) {
      board += character;
    } else {
      board += "_";
    }
  }
  return board;
}
