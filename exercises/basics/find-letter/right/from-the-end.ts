function findLetter(word: string, wanted: string): number {
  let found = -1;
  for (let i = word.length - 1; i >= 0; i--) {
    if (word[i] === wanted) found = i;
  }
  return found;
}
