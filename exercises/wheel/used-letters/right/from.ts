function makeUsedLetters(): boolean[] {
  return Array.from({ length: 26 }, () => false);
}
