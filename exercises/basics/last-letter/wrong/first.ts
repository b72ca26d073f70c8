// expect: lastLetter("dragon") should return "N", but it returned "D"
// cause: Index 0 is the first letter. The last is at the length minus 1.
// when: _[0]
function lastLetter(word: string): string {
  return word[0].toUpperCase();
}
