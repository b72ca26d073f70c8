/** Returns whether a number is one of the doors. */
function isDoor(door: number): boolean {
  // 2.2.1 Check that the door exists.
  return false;
}

// Test calls: these should print true, then false.
console.log(isDoor(2));
console.log(isDoor(4));
