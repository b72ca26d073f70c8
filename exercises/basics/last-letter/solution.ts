/** Returns the last letter of a word, as a capital. */
function lastLetter(word: string): string {
  return word[word.length - 1].toUpperCase();
}
