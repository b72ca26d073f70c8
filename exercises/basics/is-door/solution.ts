const DOORS = 3;

/** Returns whether a number is one of the doors. */
function isDoor(door: number): boolean {
  return Number.isInteger(door) && door >= 1 && door <= DOORS;
}
