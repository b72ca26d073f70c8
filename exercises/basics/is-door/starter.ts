/** Returns whether a number is one of the doors. */
function isDoor(door: number): boolean {
  // 2.2.1 Tell a real door.
  return false;
}

// Test calls: these should print true, then false.
console.log(isDoor(2));
console.log(isDoor(4));
