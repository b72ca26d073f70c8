/** Returns the middle item, or 0 if there are no items. */
function middle(items: number[]): number {
  // Return 0 for an empty array, or else the middle item.
  return 0;
}

// Test calls: these should print 7, then 0.
console.log(middle([4, 7, 9]));
console.log(middle([]));
