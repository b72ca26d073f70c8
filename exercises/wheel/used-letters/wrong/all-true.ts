// expect: makeUsedLetters() should make every entry false
// cause: true means used, and no letter is used at the start.
function makeUsedLetters(): boolean[] {
  return new Array(26).fill(true);
}
