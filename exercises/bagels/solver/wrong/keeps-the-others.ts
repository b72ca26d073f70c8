// expect: keepFitting(["123", "145", "456", "671"], "189", "Fermi") should return ["123", "145"], but it
// cause: The secrets that do not fit are the ones kept. Keep those whose clues are the same.
/** Returns the secrets that would have given these clues for this guess. */
function keepFitting(
  secrets: string[],
  guess: string,
  clues: string,
): string[] {
  const fitting: string[] = [];
  for (const secret of secrets) {
    if (getClues(guess, secret) !== clues) {
      fitting.push(secret);
    }
  }
  return fitting;
}
