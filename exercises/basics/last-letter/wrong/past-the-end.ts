// expect: lastLetter("dragon") stopped with an error. Line 6
// cause: Indexes start at 0, so the last one is the length minus 1.
// when: _[_.length]
// when: _.charAt(_.length)
function lastLetter(word: string): string {
  return word[word.length].toUpperCase();
}
