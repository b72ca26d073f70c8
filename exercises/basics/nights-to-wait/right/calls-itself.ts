function nightsToReach(coins: number, goal: number): number {
  return coins >= goal ? 0 : 1 + nightsToReach(coins * 2, goal);
}
