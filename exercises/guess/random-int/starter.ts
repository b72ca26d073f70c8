/** Returns a random whole number from min to max, both included. */
function randomInt(min: number, max: number): number {
  // 1.1 A random whole number.
  return 0;
}

// Test calls: press Run a few times, and add some of your own.
console.log(randomInt(10, 12), randomInt(10, 12), randomInt(10, 12));
