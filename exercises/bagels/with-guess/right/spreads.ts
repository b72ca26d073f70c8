const withGuess = (guesses: string[], guess: string): string[] => [...guesses, guess];
