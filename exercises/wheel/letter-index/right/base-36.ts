function letterIndex(letter: string): number {
  return parseInt(letter, 36) - 10;
}
