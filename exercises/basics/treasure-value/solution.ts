const GEM_VALUE = 10;

/** Returns what some gems and coins are worth, in coins. */
function treasureValue(gems: number, coins: number): number {
  return gems * GEM_VALUE + coins;
}
