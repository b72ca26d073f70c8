/** Returns the first and last letters of a word. */
function bothEnds(word: string): string {
  const first = word[0];
  const last = word[word.length - 1];
  return first + last;
}
