/** Returns the first index of a letter in some text, or -1. */
function findLetter(text: string, letter: string): number {
  for (let index = 0; index < text.length; index++) {
    if (text[index] === letter) {
      return index;
    }
  }
  return -1;
}
