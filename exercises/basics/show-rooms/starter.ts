/** Prints each room from first to last. */
function showRooms(first: number, last: number): void {
  // For each room from first to last, print its number.
}

// Test calls: press Run to try your function.
showRooms(3, 5);
showRooms(8, 8);
