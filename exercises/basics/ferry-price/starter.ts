/** Returns the price of the ferry for a person of this age. */
function ferryPrice(age: number): number {
  // Find the row of the table, and return its price.
  return 0;
}

// Test calls: these should print 4, then 6.
console.log(ferryPrice(12));
console.log(ferryPrice(70));
