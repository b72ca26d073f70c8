/** Returns a new array: the guesses, and then one more. */
function withGuess(guesses: string[], guess: string): string[] {
  const result = guesses;
  result.push(guess);
  return result;
}

// Test calls.
const before = ["123", "456"];
const after = withGuess(before, "789");
console.log(before.length, after.length, "should be 2 3");
