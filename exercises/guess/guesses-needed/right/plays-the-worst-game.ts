function guessesNeeded(count: number): number {
  let low = 1;
  let guesses = 0;
  while (low <= count) {
    const middle = Math.floor((low + count) / 2);
    console.log("guess", middle);
    guesses++;
    low = middle + 1;
  }
  return guesses;
}
