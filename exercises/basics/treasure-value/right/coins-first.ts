const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  return coins + 10 * gems;
}
