/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  // Save one item, copy the other over it, then put the saved one back.
}

// Test call.
const cards = [7, 8, 9];
swap(cards, 0, 2);
console.log(cards, "should be", [9, 8, 7]);
