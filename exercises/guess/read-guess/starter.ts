/** Asks until the answer is a whole number from 1 to 100, and returns it. */
function readGuess(): number {
  // 2.1 Read a guess.
  //   Ask.
  //   While the answer is no good, say so and ask again.
  //   Return it.
  return 0;
}

// A test call: press Run, and try to fool your function.
console.log("readGuess returned", readGuess());
