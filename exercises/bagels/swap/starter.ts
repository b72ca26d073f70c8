/** Swaps the items at two indexes of the array. */
function swap(items: number[], first: number, second: number): void {
  // Your steps go here.
}

// Test call.
const digits = [7, 8, 9];
swap(digits, 0, 2);
console.log(digits, "should be", [9, 8, 7]);
