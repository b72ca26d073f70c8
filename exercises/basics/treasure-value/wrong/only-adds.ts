// expect: treasureValue(2, 3) should return 23, but it returned 5
// cause: Each gem is counted as one coin. Multiply the gems by 10.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  return gems + coins;
}
