// expect: ?
// cause: Indexes start at 0, so the last one is the length minus 1.
function lastLetter(word: string): string {
  return word[word.length].toUpperCase();
}
