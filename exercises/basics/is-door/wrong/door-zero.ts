// expect: isDoor(0) should return false, but it returned true
// cause: The doors start at 1, so 0 must be refused.
const DOORS = 3;
function isDoor(door: number): boolean {
  return Number.isInteger(door) && door >= 0 && door <= DOORS;
}
