/** Prints a snail's climb, day by day, and how long it takes. */
function showClimb(goal: number, up: number, down: number): void {
  // Follow the snail until it is high enough.
}

// Test calls: these should take 4 days, then 3 days.
showClimb(10, 4, 2);
showClimb(12, 5, 1);
