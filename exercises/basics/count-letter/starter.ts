/** Returns how many times a letter appears in some text. */
function countLetter(text: string, letter: string): number {
  // Start a count.
  // For each character: if it is the letter, add 1.
  // Return the count.
  return 0;
}

// A test call: this should print 3.
console.log(countLetter("banana", "a"));
