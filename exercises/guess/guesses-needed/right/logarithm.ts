export const guessesNeeded = (count: number): number => Math.floor(Math.log2(count)) + 1;
