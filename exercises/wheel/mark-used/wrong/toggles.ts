// expect: should set one flag and keep the rest. Afterwards usedLetters[0], the flag for A, is
// cause: The flag is flipped, so a used letter becomes unused. Set it to true.
function markUsed(usedLetters: boolean[], letter: string): void {
  const index = letterIndex(letter);
  usedLetters[index] = !usedLetters[index];
}
