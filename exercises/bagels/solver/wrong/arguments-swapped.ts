// expect: keepFitting(["123", "145", "456", "671"], "444", "Fermi Pico Pico") should return ["145", "456"]
// cause: getClues is given the secret first. It takes the guess first, and that matters when a guess repeats a digit.
/** Returns the secrets that would have given these clues for this guess. */
function keepFitting(
  secrets: string[],
  guess: string,
  clues: string,
): string[] {
  const fitting: string[] = [];
  for (const secret of secrets) {
    if (getClues(secret, guess) === clues) {
      fitting.push(secret);
    }
  }
  return fitting;
}
