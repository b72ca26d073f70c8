/** Returns the secrets that would have given these clues for this guess. */
function keepFitting(
  secrets: string[],
  guess: string,
  clues: string,
): string[] {
  const fitting: string[] = [];
  for (const secret of secrets) {
    if (getClues(guess, secret) !== clues) continue;
    fitting.push(secret);
  }
  return fitting;
}
