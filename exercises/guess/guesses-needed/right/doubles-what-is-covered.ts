function guessesNeeded(count: number): number {
  let guesses = 1;
  for (let covered = 1; covered < count; covered = covered * 2 + 1) {
    guesses++;
  }
  return guesses;
}

console.log(guessesNeeded(100), "should be 7");
