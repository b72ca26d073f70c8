// expect: makeUsedLetters() should return 26 flags
// cause: The last index is 25, but the length is 26.
// when: new Array(25)
// when: _ < 25
function makeUsedLetters(): boolean[] {
  return new Array(25).fill(false);
}
