// expect: should set one flag and keep the rest. Afterwards usedLetters[1], the flag for B, is
// cause: fill changes every entry. Use square brackets to change one.
// when: _.fill(true)
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters.fill(true);
}
