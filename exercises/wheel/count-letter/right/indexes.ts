function countLetter(phrase: string, letter: string): number {
  let count = 0;
  for (let i = 0; i < phrase.length; i++) {
    if (phrase[i] === letter) count++;
  }
  return count;
}
