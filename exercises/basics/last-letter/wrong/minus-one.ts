// expect: lastLetter("dragon") stopped with an error. Line 5
// cause: An index cannot count from the end. Use the length minus 1.
// when: _[-1]
function lastLetter(word: string): string {
  return word[-1].toUpperCase();
}
