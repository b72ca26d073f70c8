function bothEnds(word: string): string {
  return `${word[0]}${word[word.length - 1]}`;
}
