/** Returns the most guesses that halving needs for count numbers. */
function guessesNeeded(count: number): number {
  // 1. Start with all the numbers left, and no guesses made.
  // 2. While any number is left, count a guess and halve what is left.
  // 3. Return the number of guesses.
  return 0;
}

// Test calls.
console.log(guessesNeeded(100), "should be 7");
console.log("A million numbers need", guessesNeeded(1000000));
