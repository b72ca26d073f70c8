/** Tells the player how many coins they have found. */
function showFind(coins: number): void {
  // 2.4.2 Announce them.
}

// Test calls: press Run to try your function.
showFind(4);
showFind(6);
