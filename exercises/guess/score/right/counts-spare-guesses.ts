function getScore(won: boolean, guessesMade: number, maxGuesses: number): number {
  let score = 0;
  if (won === true) {
    for (let turn = guessesMade; turn <= maxGuesses; turn++) {
      score++;
    }
  }
  return score;
}
