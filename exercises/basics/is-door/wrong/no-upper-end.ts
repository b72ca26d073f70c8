// expect: isDoor(4) should return false, but it returned true
// cause: Nothing refuses a number that is too big.
const DOORS = 3;
function isDoor(door: number): boolean {
  return Number.isInteger(door) && door >= 1;
}
