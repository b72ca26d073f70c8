/** Returns the cost of some arrows and one bag. */
function arrowCost(arrows: number): number {
  const cost = arrows * 3 + 2;
  return cost;
}
