// expect: With A, M, Z used, markUsed(usedLetters, "A") should change only usedLetters[0], the flag for A, but it changed the flag for B
// cause: fill changes every flag. Use square brackets to change one.
// when: _.fill(true)
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters.fill(true);
}
