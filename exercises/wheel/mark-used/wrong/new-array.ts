// expect: should set one flag and keep the rest. Afterwards usedLetters[0], the flag for A, is
// cause: Giving the parameter a new array leaves the caller's array as it was. Change an entry instead.
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters = makeUsedLetters();
  usedLetters[letterIndex(letter)] = true;
}
