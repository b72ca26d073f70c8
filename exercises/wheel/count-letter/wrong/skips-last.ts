// expect: countLetter("GRAND PIANO", "O") should return 1
// cause: The loop stops one character early.
// when: _ < _.length - 1
function countLetter(phrase: string, letter: string): number {
  let count = 0;
  for (let i = 0; i < phrase.length - 1; i++) {
    if (phrase[i] === letter) count++;
  }
  return count;
}
