/** Returns the finds that are big, in order. */
function bigFinds(finds: number[]): number[] {
  // Start an empty array.
  // For each find: if it is big, push it.
  // Return the new array.
  return [];
}

// A test call: this should print [ 6, 5 ].
console.log(bigFinds([6, 2, 5, 1]));
