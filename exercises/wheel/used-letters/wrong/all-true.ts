// expect: makeUsedLetters() should make every flag false
// cause: true means used, and no letter is used at the start.
// when: _.fill(true)
// when: _.push(true)
function makeUsedLetters(): boolean[] {
  return new Array(26).fill(true);
}
