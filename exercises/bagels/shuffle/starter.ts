/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  // 2.1.2 Shuffle them.
  // For each place, from the last down to 1:
  //   pick a place from 0 up to this one
  //   swap the two items
}

// Test calls.
const cards = [1, 2, 3, 4, 5];
shuffle(cards);
console.log(cards);
