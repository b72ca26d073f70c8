function findLetter(text: string, letter: string): number {
  let index = 0;
  for (const character of text) {
    if (character === letter) return index;
    index++;
  }
  return -1;
}
