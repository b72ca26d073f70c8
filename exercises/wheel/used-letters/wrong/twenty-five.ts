// expect: makeUsedLetters() should return 26 entries
// cause: The last index is 25, but the length is 26.
function makeUsedLetters(): boolean[] {
  return new Array(25).fill(false);
}
