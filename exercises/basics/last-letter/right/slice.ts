function lastLetter(word: string): string {
  return word.slice(-1).toUpperCase();
}
