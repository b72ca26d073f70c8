/** Returns the first and last letters of a word. */
function bothEnds(word: string): string {
  const first = word[1];
  const last = word[word.length];
  return first + last;
}

// Test calls: these should print gd, then dn.
console.log(bothEnds("gold"));
console.log(bothEnds("dragon"));
