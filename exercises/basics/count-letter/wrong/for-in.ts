// expect: countLetter("banana", "a") should return 3, but it returned 0
// cause: for...in gives the indexes. Use for...of to get the characters.
function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character in text) {
    if (character === letter) {
      count = count + 1;
    }
  }
  return count;
}
