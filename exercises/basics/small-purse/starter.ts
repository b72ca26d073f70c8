/** Returns how many of the coins fit in the purse. */
function coinsThatFit(coins: number): number {
  if (coins > 20) {
    return 20;
  }
  // All the coins fit. Return how many there are.
}

// Test calls: these should print 20, then 7.
console.log(coinsThatFit(35));
console.log(coinsThatFit(7));
