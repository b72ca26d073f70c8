function arrowCost(arrows: number): number {
  let cost = 2;
  for (let arrow = 1; arrow <= arrows; arrow++) {
    cost += 3;
  }
  return cost;
}
