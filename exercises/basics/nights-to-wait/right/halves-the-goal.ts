function nightsToReach(coins: number, goal: number): number {
  let nights = 0;
  while (goal > coins) {
    goal = goal / 2;
    nights++;
  }
  return nights;
}
