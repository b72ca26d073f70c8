// expect: keepFitting(["143"], "444", "Fermi Pico") should return [], but it returned ["143"]
// cause: A secret is kept when its clues merely contain the real ones. They must be exactly the same.
/** Returns the secrets that would have given these clues for this guess. */
function keepFitting(
  secrets: string[],
  guess: string,
  clues: string,
): string[] {
  const fitting: string[] = [];
  for (const secret of secrets) {
    if (getClues(guess, secret).includes(clues)) {
      fitting.push(secret);
    }
  }
  return fitting;
}
