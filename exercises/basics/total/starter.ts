/** Returns the sum of all the finds. */
function getTotal(finds: number[]): number {
  // 3. Count the gold.
  return 0;
}

// A test call: this should print 11.
console.log(getTotal([4, 1, 6]));
