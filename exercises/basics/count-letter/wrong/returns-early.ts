// expect: countLetter("banana", "a") should return 3, but it returned 1
// cause: A return inside the loop ends the function at the first match. Return after the loop.
function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character of text) {
    if (character === letter) {
      return count + 1;
    }
  }
  return count;
}
