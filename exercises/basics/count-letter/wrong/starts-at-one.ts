// expect: countLetter("banana", "a") should return 3, but it returned 4
// cause: Before any letter is seen, the count should be 0.
function countLetter(text: string, letter: string): number {
  let count = 1;
  for (const character of text) {
    if (character === letter) {
      count = count + 1;
    }
  }
  return count;
}
