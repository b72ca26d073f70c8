/** Returns the cost of some arrows and one bag. */
function arrowCost(arrows: number): number {
  const arrowPrice = 3;
  const bagPrice = 2;
  const cost = arrows * arrowPrice + bagPrice;
  return cost;
}
