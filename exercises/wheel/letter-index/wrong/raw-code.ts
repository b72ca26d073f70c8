// expect: letterIndex("C") should return 2
// cause: That is the character code. Take away the code of A to get the index.
// when: return _.charCodeAt()
function letterIndex(letter: string): number {
  return letter.toUpperCase().charCodeAt(0);
}
