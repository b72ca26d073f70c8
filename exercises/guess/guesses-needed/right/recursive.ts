function guessesNeeded(count: number): number {
  if (count === 0) {
    return 0;
  }
  return 1 + guessesNeeded(Math.floor(count / 2));
}
