/** Returns a new array: the guesses, and then one more. */
function withGuess(guesses: string[], guess: string): string[] {
  const result = copyOf(guesses);
  result.push(guess);
  return result;
}
