/** Returns the clue for each digit that earns one, from left to right. */
function listClues(guess: string, secretNum: string): string[] {
  const clues: string[] = [];
  for (let index = 0; index < guess.length; index++) {
    if (guess[index] === secretNum[index]) {
      clues.push("Fermi");
    } else if (secretNum.includes(guess[index])) {
      clues.push("Pico");
    }
  }
  return clues;
}
