/** Returns at how many indexes two strings are different. */
function countMistakes(word: string, typed: string): number {
  let mistakes = 0;
  for (let index = 0; index < word.length; index++) {
    if (word[index] !== typed[index]) {
      mistakes++;
    }
  }
  return mistakes;
}
