/** Counts how often the letter appears in the phrase. */
function countLetter(phrase: string, letter: string): number {
  let count = 0;
  for (const character of phrase) {
    if (character === letter) {
      count += 1;
    }
  }
  return count;
}
