function lastLetter(word: string): string {
  return word.toUpperCase()[word.length - 1];
}
