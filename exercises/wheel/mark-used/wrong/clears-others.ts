// expect: should set one flag and keep the rest. Afterwards usedLetters[12], the flag for M, is
// cause: The other flags are cleared, so earlier letters are forgotten.
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters.fill(false);
  usedLetters[letterIndex(letter)] = true;
}
