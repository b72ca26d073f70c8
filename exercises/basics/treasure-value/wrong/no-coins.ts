// expect: treasureValue(2, 3) should return 23, but it returned 20
// cause: The coins are left out of the sum.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  return gems * GEM_VALUE;
}
