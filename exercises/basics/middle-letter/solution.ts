/** Returns the letter in the middle of a word. */
function middleLetter(word: string): string {
  const index = Math.floor(word.length / 2);
  return word[index];
}
