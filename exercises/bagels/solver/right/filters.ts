const keepFitting = (all: string[], guess: string, clues: string): string[] =>
  all.filter((secret) => getClues(guess, secret) === clues);
