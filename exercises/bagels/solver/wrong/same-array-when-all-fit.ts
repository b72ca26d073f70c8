// expect: should return a new array, but it returned the very one that it was given
function keepFitting(secrets: string[], guess: string, clues: string): string[] {
  const kept = secrets.filter((secret) => getClues(guess, secret) === clues);
  return kept.length === secrets.length ? secrets : kept;
}
