// expect: isDoor(2.5) should return false, but it returned true
// cause: A number such as 2.5 is in range, but it is not whole. Ask Number.isInteger too.
const DOORS = 3;
function isDoor(door: number): boolean {
  return door >= 1 && door <= DOORS;
}
