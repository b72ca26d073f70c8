function guessesNeeded(count: number): number {
  return count.toString(2).length;
}
