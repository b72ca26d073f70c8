/** Returns how many times a letter appears in some text. */
function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character of text) {
    if (character === letter) {
      count = count + 1;
    }
  }
  return count;
}
