/** Returns a random whole number from 1 to sides. */
function rollDie(sides: number): number {
  // 2.4.1 Roll for coins.
  return 0;
}

// Test calls: press Run a few times.
console.log(rollDie(6), rollDie(6), rollDie(3));
