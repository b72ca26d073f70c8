// expect: makeUsedLetters() should make every flag false
// cause: A new array has empty places, and empty is not false. Fill it.
// when: return new Array()
// unless: _.fill
// unless: while (_) {}
function makeUsedLetters(): boolean[] {
  return new Array(26);
}
