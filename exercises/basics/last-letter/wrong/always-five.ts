// expect: lastLetter("gold") stopped with an error. Line 5
// cause: Index 5 is only the last in a word of six letters. Use the length.
// when: _[5]
function lastLetter(word: string): string {
  return word[5].toUpperCase();
}
