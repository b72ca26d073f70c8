function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character of text) {
    if (character === letter) {
      count++;
    }
  }
  return count;
}
