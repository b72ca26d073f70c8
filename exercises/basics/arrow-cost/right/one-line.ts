function arrowCost(arrows: number): number {
  return 2 + 3 * arrows;
}
