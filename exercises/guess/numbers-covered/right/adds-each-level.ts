function numbersCovered(guesses: number): number {
  let total = 0;
  let found = 1;
  while (guesses > 0) {
    total += found;
    found = found * 2;
    guesses--;
  }
  return total;
}
