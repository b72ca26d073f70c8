/** Sets the letter's flag in the array that it is given. */
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters[letterIndex(letter)] = true;
}
