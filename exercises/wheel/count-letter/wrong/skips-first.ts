// expect: countLetter("GRAND PIANO", "G") should return 1
// cause: The first character is at index 0, and the loop starts after it.
// when: $i = 1; _[$i]
function countLetter(phrase: string, letter: string): number {
  let count = 0;
  for (let i = 1; i < phrase.length; i++) {
    if (phrase[i] === letter) count++;
  }
  return count;
}
