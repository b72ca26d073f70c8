function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  const spare = maxGuesses - guessesMade;
  console.log("spare guesses:", spare);
  if (won) {
    return 1 + spare;
  } else {
    return 0;
  }
}

console.log(getScore(true, 1, 7), "should be 7");
console.log(getScore(false, 7, 7), "should be 0");
