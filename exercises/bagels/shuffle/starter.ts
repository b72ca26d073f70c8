/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  // 2.1.2 Shuffle them.
}

// Test calls.
const digits = [1, 2, 3, 4, 5];
shuffle(digits);
console.log(digits);
