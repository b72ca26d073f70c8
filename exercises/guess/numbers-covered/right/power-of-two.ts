const numbersCovered = (guesses: number): number => 2 ** guesses - 1;
