// expect: isDoor(3) should return true, but it returned false
// cause: The last door is left out. Use <= to include it.
const DOORS = 3;
function isDoor(door: number): boolean {
  return Number.isInteger(door) && door >= 1 && door < DOORS;
}
