/** Swaps a random item of the array with its last item. */
function pickLast(items: number[]): void {
  // Your steps go here.
}

// Test call. Run it several times.
const digits = [1, 2, 3];
pickLast(digits);
console.log(digits);
