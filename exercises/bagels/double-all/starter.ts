/** Doubles every item of the array, in place. */
function doubleAll(items: number[]): void {
  // Your steps go here.
}

// Test call.
const scores = [7, 8, 9];
doubleAll(scores);
console.log(scores.join(" "), "should be 14 16 18");
