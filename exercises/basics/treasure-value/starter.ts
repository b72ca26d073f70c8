/** Returns what some gems and coins are worth, in coins. */
function treasureValue(gems: number, coins: number): number {
  // Work out the value, and return it.
  return 0;
}

// A test call: this should print 23.
console.log(treasureValue(2, 3));
