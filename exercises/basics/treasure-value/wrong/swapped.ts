// expect: treasureValue(2, 3) should return 23, but it returned 32
// cause: The coins are multiplied, but it is the gems that are worth 10.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  return gems + GEM_VALUE * coins;
}
