function middleLetter(word: string): string {
  if (word.length % 2 === 0) {
    return word[word.length / 2];
  }
  return word[(word.length - 1) / 2];
}
